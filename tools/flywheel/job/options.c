#include "job/options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/files.h"

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t\r", text[length - 1])) {
        text[--length] = 0;
    }
    return text;
}

// Quotes keep the spaces at the ends of a value.
static char *unquote(char *text) {
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"') {
        return text;
    }
    text[length - 1] = 0;
    return text + 1;
}

static bool parse_line(char *line, setting *next, settings *parsed) {
    size_t length = strlen(line);
    char *equals = strchr(line, '=');
    if (!length || *line == '#' || *line == ';') {
        return true;
    }
    if (*line == '[' && line[length - 1] == ']') {
        line[length - 1] = 0;
        next->pattern = trim(line + 1);
        return !strchr(next->pattern, '/') ||
               refuse(next->at, "a section names files beside it; put an " OPTIONS_FILE
                                " in the other folder");
    }
    if (!equals || equals == line) {
        return refuse(next->at, "expected [FILE] or KEY = VALUE, not \"%.60s\"", line);
    }
    *equals = 0;
    next->key = trim(line);
    next->value = unquote(trim(equals + 1));
    parsed->items[parsed->count++] = *next;
    return true;
}

bool parse_settings(region *memory, source file, settings *parsed) {
    char *text = region_copy(memory, file.bytes, file.size);
    if (strlen(text) != file.size) {
        return refuse(at_byte(file.path, strlen(text)), "a zero byte; save the file as UTF-8");
    }
    size_t most = 0;
    for (const char *equals = text; (equals = strchr(equals, '=')) != NULL; equals++) {
        most++;
    }
    *parsed = (settings){region_alloc(memory, most, sizeof(setting)), 0};
    setting next = {.pattern = "*", .at = at_file(file.path)};
    text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (*text) {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text) {
            *text++ = 0;
        }
        next.at.line++;
        if (!parse_line(trim(line), &next, parsed)) {
            return false;
        }
    }
    return true;
}

static bool matches(const char *pattern, const char *name) {
    const char *after_star = NULL;
    const char *resume = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resume = name;
        } else if (*pattern == '?' ||
                   tolower((unsigned char)*pattern) == tolower((unsigned char)*name)) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == 0;
}

bool settings_name(const settings *list, const char *file_name) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcasecmp(list->items[i].pattern, file_name) == 0) {
            return true;
        }
    }
    return false;
}

void warn_of_idle_settings(const settings *list, bool whole_folder) {
    for (size_t i = 0; i < list->count; i++) {
        const setting *item = &list->items[i];
        if (item->matched && !item->used) {
            warning(item->at, "\"%s\" is not an option of %s; ignored", item->key,
                    strcmp(item->pattern, "*") != 0 ? item->pattern : "these files");
        } else if (!item->matched && whole_folder) {
            warning(item->at, "no file matches [%s]; \"%s\" is ignored", item->pattern, item->key);
        }
    }
}

static const setting *find(const import *in, const char *key) {
    const setting *found = NULL;
    const settings *lists[] = {&in->options->folder, &in->options->command_line};
    const char *name = path_name(in->file.path);
    for (size_t list = 0; list < FLY_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            setting *item = &lists[list]->items[i];
            if (matches(item->pattern, name)) {
                item->matched = true;
                if (strcasecmp(item->key, key) == 0) {
                    item->used = true;
                    found = item;
                }
            }
        }
    }
    return found;
}

const char *option_text(import *in, const char *key) {
    const setting *found = find(in, key);
    return found ? found->value : NULL;
}

place option_place(import *in, const char *key) {
    const setting *found = find(in, key);
    return found ? found->at : at_file(in->file.path);
}

// Reads a number in a range, and returns what follows it and its spaces; null if there is none.
static const char *read_int(const char *text, int low, int high, int *value) {
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || number < low || number > high) {
        return NULL;
    }
    *value = (int)number;
    return end + strspn(end, " ");
}

bool option_int(import *in, const char *key, int low, int high, int *value) {
    const setting *found = find(in, key);
    const char *rest = found ? read_int(found->value, low, high, value) : "";
    return (rest && !*rest) ||
           refuse(found->at, "%s must be a whole number from %d to %d, not \"%s\"", key, low, high,
                  found->value);
}

bool option_pair(import *in, const char *key, int low, int high, int value[2]) {
    const setting *found = find(in, key);
    if (!found) {
        return true;
    }
    const char *rest = read_int(found->value, low, high, &value[0]);
    value[1] = value[0];
    if (rest && *rest && strchr("xX,", *rest)) {
        rest = read_int(rest + 1, low, high, &value[1]);
    }
    return (rest && !*rest) ||
           refuse(found->at, "%s must be one or two numbers from %d to %d, as in 8x16, not \"%s\"",
                  key, low, high, found->value);
}

bool option_flag(import *in, const char *key, bool *value) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const setting *found = find(in, key);
    for (size_t i = 0; found && i < FLY_COUNT(words); i++) {
        if (strcasecmp(found->value, words[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return !found || refuse(found->at, "%s must be yes or no, not \"%s\"", key, found->value);
}
