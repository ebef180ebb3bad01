#include "job/options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "job/job.h"
#include "support/text.h"

#define MAX_PATTERN 1024

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t", text[length - 1])) {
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

// Other values are checked where they are used, but any text will do for a name.
static void warn_of_strays_in_name(const setting *item, const char *value) {
    if (*value == '"' ||
        (strcasecmp(item->key, "name") != 0 && strcasecmp(item->key, "prefix") != 0)) {
        return;
    }
    for (const char *mark = value; (mark = strpbrk(mark, " \t")) != NULL;) {
        mark++;
        if (*mark == '#' || *mark == ';') {
            warning(item->at, "\"%s\" is part of the %s; a comment needs a line of its own", mark,
                    item->key);
            break;
        }
    }
    if (strstr(value, "\xC2\xA0")) {
        warning(item->at, "a no-break space is part of the %s", item->key);
    }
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
        if (strlen(next->pattern) > MAX_PATTERN) {
            return refuse(next->at, "a section's name is at most %d bytes", MAX_PATTERN);
        }
        return !strchr(next->pattern, '/') ||
               refuse(next->at, "a section names files beside it; put an " OPTIONS_FILE
                                " in the other folder");
    }
    if (!equals || equals == line) {
        return refuse(next->at, "expected [FILE] or KEY = VALUE, not \"%.60s\"", line);
    }
    *equals = 0;
    next->key = trim(line);
    char *value = trim(equals + 1);
    warn_of_strays_in_name(next, value);
    next->value = unquote(value);
    parsed->items[parsed->count++] = *next;
    return true;
}

static char *lower_case(region *memory, const char *text) {
    char *lower = region_format(memory, "%s", text);
    for (char *at = lower; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return lower;
}

// Files the setting under the plain text of its pattern, so that a file need not try them all.
static void index_setting(region *memory, settings *list, setting *item) {
    const char *key = lower_case(memory, item->pattern);
    size_t length = strcspn(key, "*?");
    lookup *table = key[length] ? &list->by_start : &list->by_name;
    size_t tail = 0;
    for (const char *end = key + strlen(key); key[length] && !strchr("*?", *--end);) {
        tail++;
    }
    if (tail > length) {
        table = &list->by_end;
        key += strlen(key) - tail;
        length = tail;
    }
    void **last = lookup_place(table, memory, key, length);
    item->earlier = *last;
    *last = item;
}

bool parse_settings(region *memory, source file, settings *parsed) {
    if (!decode_text(memory, file, &file)) {
        return false;
    }
    char *text = (char *)file.bytes;
    size_t most = 0;
    for (const char *equals = text; (equals = strchr(equals, '=')) != NULL; equals++) {
        most++;
    }
    *parsed = (settings){.items = region_alloc(memory, most, sizeof(setting))};
    setting next = {.pattern = "*", .at = at_file(file.path)};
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
    for (size_t i = 0; i < parsed->count; i++) {
        index_setting(memory, parsed, &parsed->items[i]);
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

static void take_matching(buffer *found, setting *item, const char *name) {
    for (; item; item = item->earlier) {
        if (matches(item->pattern, name)) {
            item->matched = true;
            buffer_add(found, &item, sizeof(setting *));
        }
    }
}

static int compare_lines(const void *first, const void *second) {
    const setting *a = *(setting *const *)first;
    const setting *b = *(setting *const *)second;
    return (a > b) - (a < b);
}

options options_for(region *memory, const settings *folder, const settings *command_line,
                    const char *file_name) {
    const char *name = lower_case(memory, file_name);
    size_t length = strlen(name);
    buffer found = {0};
    take_matching(&found, lookup_get(&folder->by_name, name, length), name);
    options given = {.own_section = found.size > 0};
    for (size_t i = 0; i <= length; i++) {
        take_matching(&found, lookup_get(&folder->by_start, name, i), name);
        take_matching(&found, lookup_get(&folder->by_end, name + i, length - i), name);
    }
    if (found.size) {
        qsort(found.bytes, found.size / sizeof(setting *), sizeof(setting *), compare_lines);
    }
    for (size_t i = 0; i < command_line->count; i++) {
        setting *item = &command_line->items[i];
        if (matches(item->pattern, name)) {
            item->matched = true;
            buffer_add(&found, &item, sizeof(setting *));
        }
    }
    given.count = found.size / sizeof(setting *);
    given.items = buffer_keep(&found, memory);
    return given;
}

// Where a list found nothing at all, each file has said so.
static void warn_of_lost_names(const setting *item) {
    bool any_found = false;
    for (const listed_name *name = item->names; name; name = name->next) {
        any_found |= name->found;
    }
    for (const listed_name *name = item->names; name && any_found; name = name->next) {
        if (!name->found) {
            warning(item->at, "\"%s\" in %s applies to nothing in any file; is it misspelt?",
                    name->text, item->key);
        }
    }
}

void warn_of_idle_settings(const settings *list, bool whole_folder) {
    for (size_t i = 0; i < list->count; i++) {
        const setting *item = &list->items[i];
        if (item->matched && !item->used) {
            warning(item->at, "\"%s\" is not an option of %s; ignored", item->key,
                    strcmp(item->pattern, "*") != 0 ? item->pattern : "these files");
        } else if (!item->matched && whole_folder) {
            warning(item->at, "no file matches [%s]; \"%s\" is ignored", item->pattern, item->key);
        } else if (whole_folder) {
            warn_of_lost_names(item);
        }
    }
}

static setting *find(const import *in, const char *key) {
    setting *found = NULL;
    for (size_t i = 0; i < in->options->count; i++) {
        setting *item = in->options->items[i];
        if (strcasecmp(item->key, key) == 0) {
            item->used = true;
            found = item;
        }
    }
    return found;
}

const char *option_text(import *in, const char *key) {
    const setting *found = find(in, key);
    return found ? found->value : NULL;
}

listed_name *option_name(import *in, const char *key, const char *text) {
    setting *item = find(in, key);
    listed_name *name = lookup_get(&item->names_by_text, text, strlen(text));
    if (!name) {
        region *memory = &in->job->memory;
        name = region_alloc(memory, 1, sizeof *name);
        *name = (listed_name){region_format(memory, "%s", text), false, item->names};
        *lookup_place(&item->names_by_text, memory, name->text, strlen(text)) = item->names = name;
    }
    return name;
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
