#include "rig/command.h"

#include "rig/support.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void command_add(Command *command, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (command->count == MAX_COMMAND_WORDS ||
      vasprintf(&command->words[command->count], format, arguments) < 0)
    die("a command is too long");
  ++command->count;
  va_end(arguments);
}

void command_add_words(Command *command, const char *words) {
  while (*(words += strspn(words, " "))) {
    size_t length = strcspn(words, " ");
    command_add(command, "%.*s", (int)length, words);
    words += length;
  }
}

void command_run(Command *command, const char *output_path) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (output_path)
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_path,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
  pid_t child;
  int status = 1;
  if (posix_spawn(&child, command->words[0], &actions, NULL, command->words, environ) == 0)
    waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  for (size_t i = 0; i < command->count; ++i) {
    if (status != 0)
      fprintf(stderr, "%s%c", command->words[i], i + 1 < command->count ? ' ' : '\n');
    free(command->words[i]);
  }
  if (status != 0)
    die("that command failed");
}
