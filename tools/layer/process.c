// A child that has called exec sends its parent SIGCHLD, and any wait() there can take its status.
// So the command is the child of a go-between, which never calls exec and is cloned without an exit
// signal. Such a process is invisible to handlers and to wait(), and unmoved by an ignored SIGCHLD.
#include "process.h"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

void without_signals(void *(*work)(void *), void *argument) {
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  pthread_t thread;
  int error = pthread_create(&thread, NULL, work, argument);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  if (!error)
    pthread_join(thread, NULL);
}

typedef struct {
  char *const *arguments;
  posix_spawn_file_actions_t streams;
  posix_spawnattr_t attributes;
} Command;

static int status_of(pid_t child) {
  int status;
  if (child < 0 || waitpid(child, &status, __WALL) < 0)
    return COMMAND_NOT_STARTED;
  return WIFEXITED(status) ? WEXITSTATUS(status) : COMMAND_KILLED;
}

// It shares the program's memory, but has its own copies of the descriptors and signal handlers.
static int go_between(void *argument) {
  const Command *command = argument;
  closefrom(0);
  signal(SIGCHLD, SIG_DFL);
  pid_t child;
  if (posix_spawn(&child, command->arguments[0], &command->streams, &command->attributes,
                  command->arguments, environ) != 0)
    return COMMAND_NOT_STARTED;
  return status_of(child);
}

int run_command(char *const *arguments, const char *input, const char *output, const char *errors) {
  Command command = {.arguments = arguments};
  posix_spawn_file_actions_init(&command.streams);
  posix_spawn_file_actions_addopen(&command.streams, 0, input, O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&command.streams, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&command.streams, 2, errors, O_WRONLY | O_CREAT | O_TRUNC, 0600);

  // In a group of its own, the command outlives a Ctrl-C that the program catches.
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_init(&command.attributes);
  posix_spawnattr_setsigmask(&command.attributes, &none);
  posix_spawnattr_setflags(&command.attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

  // CLONE_VFORK stops this thread until the go-between ends, which can so borrow its errno.
  _Alignas(16) char stack[65536];
  int status = status_of(clone(go_between, stack + sizeof stack, CLONE_VM | CLONE_VFORK, &command));
  posix_spawnattr_destroy(&command.attributes);
  posix_spawn_file_actions_destroy(&command.streams);
  return status;
}
