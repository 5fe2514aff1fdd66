// Runs another program, with no shell between.
#pragma once

#include <stddef.h>

enum { MAX_COMMAND_WORDS = 64 };

typedef struct {
  char *words[MAX_COMMAND_WORDS + 1];
  size_t count;
} Command;

void command_add(Command *command, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Adds each of the words that spaces part.
void command_add_words(Command *command, const char *words);

// Runs the command and frees its words. Its output goes to the file, unless that is NULL. Ends the
// program if the command fails.
void command_run(Command *command, const char *output_path);
