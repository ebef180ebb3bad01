#include "map/kinds.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "job/options.h"
#include "output/names.h"

#define MOST_SUGGESTED 16

typedef struct collision_rule {
    int kind;
    listed_name *name;
} collision_rule;

static const char *const kind_words[] = {
    "none",          "solid",           "one_way",        "slope_up", "slope_down", "slope_up_low",
    "slope_up_high", "slope_down_high", "slope_down_low", "ladder",   "hazard",
};

static bool is_spelling_of(const char *text, const char *word) {
    for (; *word; word++) {
        if (*word == '_') {
            text += *text && strchr("_- ", *text);
        } else if (tolower((unsigned char)*text++) != *word) {
            return false;
        }
    }
    return !*text;
}

int kind_named(const char *word) {
    for (int kind = 0; kind < (int)FLY_COUNT(kind_words); kind++) {
        if (is_spelling_of(word, kind_words[kind])) {
            return kind;
        }
    }
    return NO_KIND;
}

static int kind_numbered(double number) {
    bool custom = number >= FLY_TILE_CUSTOM && number <= UINT8_MAX && number == floor(number);
    return custom || number == FLY_TILE_EMPTY || number == FLY_TILE_SOLID ? (int)number : NO_KIND;
}

static int kind_of_text(const char *text) {
    char *rest;
    double number = strtod(text, &rest);
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        return strcasecmp(text, "true") == 0;
    }
    return rest == text || rest[strspn(rest, " \t\r\n")] ? kind_named(text) : kind_numbered(number);
}

static int kind_of_value(const property *item) {
    if (item->text) {
        return kind_of_text(item->text);
    }
    return kind_numbered(item->value / (item->type == FLYI_PROPERTY_FIX ? (double)FLY_ONE : 1));
}

// Reads "NAME" or "NAME: KIND".
static bool read_rule(collision_rules *rules, char *text) {
    region *memory = &rules->in->memory;
    char *colon = strrchr(text, ':');
    int kind = FLY_TILE_SOLID;
    if (colon) {
        *colon = 0;
        kind = kind_of_text(identifier_of(memory, colon + 1));
    }
    if (kind == NO_KIND) {
        return refuse(option_place(rules->in, "collision"),
                      "\"%s\" is not a kind such as solid, one_way, ladder, hazard or none, nor a "
                      "number from 32 to 255",
                      colon + 1 + strspn(colon + 1, " "));
    }
    const char *id = identifier_of(memory, text);
    if (*id) {
        collision_rule rule = {kind, option_name(rules->in, "collision", text + strspn(text, " "))};
        *lookup_place(&rules->kinds, memory, id, strlen(id)) =
            region_copy(memory, &rule, sizeof rule);
    }
    return true;
}

bool read_collision_rules(import *in, collision_rules *rules) {
    const char *given = option_text(in, "collision");
    *rules = (collision_rules){.in = in, .given = given != NULL};
    if (!given || kind_named(given) == FLY_TILE_EMPTY) {
        return true;
    }
    for (char *list = region_format(&in->memory, "%s", given); *list;) {
        char *item = list;
        list += strcspn(list, ",");
        if (*list) {
            *list++ = 0;
        }
        if (!read_rule(rules, item)) {
            return false;
        }
    }
    return true;
}

int kind_by_rule(collision_rules *rules, const char *name) {
    if (!rules->kinds.count) {
        return NO_KIND;
    }
    region scratch = {0};
    const char *id = identifier_of(&scratch, name);
    const collision_rule *rule = lookup_get(&rules->kinds, id, strlen(id));
    region_free(&scratch);
    if (!rule) {
        return NO_KIND;
    }
    rules->used = rule->name->found = true;
    return rule->kind;
}

// A bool such as `collides`, which counts once the option names it.
static int kind_of_flag(collision_rules *rules, const property *item) {
    bool set = item->text ? strcasecmp(item->text, "true") == 0 : item->value != 0;
    if (!set && item->type != FLYI_PROPERTY_BOOL) {
        return NO_KIND;
    }
    int kind = kind_by_rule(rules, item->name);
    if (kind == NO_KIND && set && (item->text || item->type == FLYI_PROPERTY_BOOL)) {
        suggest_rule(rules, item->at, item->name, kind_hinted(item->name, true));
    }
    return kind == NO_KIND || set ? kind : FLY_TILE_EMPTY;
}

int kind_of_properties(collision_rules *rules, const property_set *set) {
    const property *items = (const property *)set->items.bytes;
    size_t count = set->items.size / sizeof *items;
    for (size_t i = count; i-- > 0;) {
        if (strcasecmp(items[i].name, "collision") != 0) {
            continue;
        }
        if (kind_of_value(&items[i]) == NO_KIND) {
            warning(items[i].at, "this collision is not a kind such as solid, one_way or "
                                 "slope_up, nor a number from 32 to 255; it blocks nothing");
        }
        return kind_of_value(&items[i]);
    }
    // A flag that is false undoes an inherited one of its own name, and no other.
    const char *cleared = "";
    for (size_t i = count; i-- > 0;) {
        int kind = strcmp(items[i].name, cleared) != 0 ? kind_of_flag(rules, &items[i]) : NO_KIND;
        if (kind > FLY_TILE_EMPTY) {
            return kind;
        }
        cleared = kind == FLY_TILE_EMPTY ? items[i].name : cleared;
    }
    return NO_KIND;
}

int collision_kind(collision_rules *rules, const property_set *set, const char *class_name) {
    int kind = kind_of_properties(rules, set);
    kind = kind == NO_KIND ? kind_by_rule(rules, class_name) : kind;
    return kind == NO_KIND ? kind_named(class_name) : kind;
}

// Whether one of a name's words starts with some letters. A capital starts a word too.
static bool has_word(const char *name, const char *start) {
    for (const char *at = name; *at; at++) {
        unsigned char before = at == name ? ' ' : (unsigned char)at[-1];
        bool starts = !isalpha(before) || (islower(before) && isupper((unsigned char)*at));
        if (starts && strncasecmp(at, start, strlen(start)) == 0) {
            return true;
        }
    }
    return false;
}

int kind_hinted(const char *name, bool sure) {
    static const struct {
        const char *start;
        uint8_t kind;
        bool sure;
    } hints[] = {
        {"oneway", FLY_TILE_ONE_WAY, true},  {"one_way", FLY_TILE_ONE_WAY, true},
        {"one way", FLY_TILE_ONE_WAY, true}, {"one-way", FLY_TILE_ONE_WAY, true},
        {"ladder", FLY_TILE_LADDER, false},  {"hazard", FLY_TILE_HAZARD, false},
        {"spike", FLY_TILE_HAZARD, false},   {"lava", FLY_TILE_HAZARD, false},
        {"colli", FLY_TILE_SOLID, true},     {"colis", FLY_TILE_SOLID, true},
        {"kolli", FLY_TILE_SOLID, true},     {"wall", FLY_TILE_SOLID, true},
        {"solid", FLY_TILE_SOLID, true},     {"obstacle", FLY_TILE_SOLID, true},
        {"impass", FLY_TILE_SOLID, true},    {"blocked", FLY_TILE_SOLID, true},
        {"blocking", FLY_TILE_SOLID, true},  {"barrier", FLY_TILE_SOLID, false},
        {"block", FLY_TILE_SOLID, false},    {"platform", FLY_TILE_SOLID, false},
    };
    static const char *const scenery[] = {"non",    "not",  "back",     "bg",
                                          "shadow", "deco", "wallpaper"};
    for (size_t i = 0; i < FLY_COUNT(scenery); i++) {
        if (has_word(name, scenery[i])) {
            return NO_KIND;
        }
    }
    for (size_t i = 0; i < FLY_COUNT(hints); i++) {
        if ((hints[i].sure || !sure) && has_word(name, hints[i].start)) {
            return hints[i].kind;
        }
    }
    return NO_KIND;
}

void suggest_rule(collision_rules *rules, place at, const char *name, int kind) {
    if (kind == NO_KIND || rules->given || rules->suggested.count == MOST_SUGGESTED ||
        lookup_get(&rules->suggested, name, strlen(name))) {
        return;
    }
    region *memory = &rules->in->memory;
    char *key = region_format(memory, "%s", name);
    *lookup_place(&rules->suggested, memory, key, strlen(key)) = key;
    char *plain = region_format(memory, "%s", name);
    for (char *mark = plain; (mark = strpbrk(mark, ",:")) != NULL;) {
        *mark = ' ';
    }
    if (kind != FLY_TILE_SOLID) {
        plain = region_format(memory, "%s: %s", plain, kind_words[kind]);
    }
    if (rules->suggestion) {
        rules->suggestion = region_format(memory, "%s, %s", rules->suggestion, plain);
    } else {
        rules->suggestion = plain;
        rules->first_suggested = at;
    }
}

void report_collision_rules(const collision_rules *rules) {
    if (rules->suggestion) {
        warning(rules->first_suggested,
                "this blocks nothing yet; if it should, put `collision = %s` in the " OPTIONS_FILE
                " beside the map, and if not, `collision = none`",
                rules->suggestion);
    } else if (rules->kinds.count && !rules->used) {
        warning(option_place(rules->in, "collision"),
                "%s has no layer, class or property that this names", rules->in->file.path);
    }
}
