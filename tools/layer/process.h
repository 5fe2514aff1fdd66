// Running a command from inside a program that must not notice.
#pragma once

// Calls work on a thread that has all signals blocked, and waits for it. The program's own threads
// go on receiving its signals, and never one that the work raises, such as SIGXFSZ.
void without_signals(void *(*work)(void *), void *argument);

enum { COMMAND_NOT_STARTED = 127, COMMAND_KILLED = 128 };

// Returns the command's exit status, or one of the above. The three files become its standard
// streams. Only work that runs without signals may call this.
int run_command(char *const *arguments, const char *input, const char *output, const char *errors);
