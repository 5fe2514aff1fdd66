#include "options.h"

#include <ctype.h>
#include <string.h>

// Spaces part the words, except between double quotes. A backslash protects a quote or a space.
static Words words_of(const char *at) {
  Words words = {0};
  while (*at) {
    Bytes word = {0};
    for (bool is_quoted = false; *at && (is_quoted || !isspace((unsigned char)*at)); ++at) {
      if (*at == '"')
        is_quoted = !is_quoted;
      else
        append(&word, *at == '\\' && (at[1] == '"' || at[1] == ' ') ? ++at : at, 1);
    }
    if (word.size)
      add_word(&words, "%s", word.data);
    clear(&word);
    at += *at != '\0';
  }
  return words;
}

static bool is_among(const char *word, const char *const *names, bool as_prefix) {
  for (; *names; ++names)
    if (as_prefix ? starts_with(word, *names) : strcmp(word, *names) == 0)
      return true;
  return false;
}

// clcrt-cc judges these. Its own options, such as -o, and the names of files are not the program's
// to give.
static const char *const families[] = {"-cl-", "-D", "-U", "-I", "-W", "-O", NULL};
static const char *const singles[] = {"-w", "-g", "-nv-line-info", NULL};
static const char *const for_linker[] = {"-create-library", "-enable-link-options", NULL};
static const char *const before_value[] = {"-D", "-U", "-I", "-include", NULL};
static const char *const before_number[] = {"-cl-nv-maxrregcount", "-cl-nv-opt-level", NULL};
static const char *const for_assembler[] = {
    "-cl-nv-maxrregcount=", "-cl-nv-opt-level=", "-cl-nv-verbose", NULL};

bool parse_options(const char *options, bool is_link, Words *arguments, Bytes *driver_options,
                   Bytes *log) {
  Words words = words_of(options);
  bool is_valid = true;
  for (size_t i = 0; i < words.count && is_valid; ++i) {
    const char *word = words.items[i];
    bool has_value = i + 1 < words.count;
    if (is_among(word, before_value, false)) {
      is_valid = has_value;
      add_word(arguments, "%s", word);
      add_word(arguments, "%s", is_valid ? words.items[++i] : "");
    } else if (starts_with(word, "-I")) {
      add_word(arguments, "-I");
      add_word(arguments, "%s", word + 2);
    } else {
      is_valid = is_among(word, families, true) || is_among(word, singles, false) ||
                 (is_link && is_among(word, for_linker, false));
      if (has_value && is_among(word, before_number, false))
        add_word(arguments, "%s=%s", word, words.items[++i]);
      else
        add_word(arguments, "%s", word);
      const char *added = arguments->items[arguments->count - 1];
      if (is_among(added, for_assembler, true) && !strchr(added, '\n'))
        append_format(driver_options, "%s%s", driver_options->size ? " " : "", added);
    }
    if (!is_valid)
      append_format(log, "clcrt: '%s' is unknown here, or lacks its value\n", word);
  }
  clear_words(&words);
  return is_valid;
}
