// Who says what, and where each answer leads. The words are in assets/strings.csv.
#include "script.h"

// clang-format off
const line script[LINE_COUNT] = {
    [SLOT_ASK] = {NARRATOR, STRING_SLOT_ASK, {
        {STRING_SLOT_CONTINUE, .deed = CONTINUE_GAME},
        {STRING_SLOT_ERASE, .next = ERASE_ASK},
        {.text = STRING_BACK}}},
    [ERASE_ASK] = {NARRATOR, STRING_ERASE_ASK, {
        {.text = STRING_NO},
        {STRING_YES, .deed = ERASE_GAME}}},
    [ERASE_UNREADABLE] = {NARRATOR, STRING_ERASE_UNREADABLE, {
        {.text = STRING_NO},
        {STRING_YES, .deed = ERASE_GAME}}},
    [QUIT_ASK] = {NARRATOR, STRING_QUIT_ASK, {
        {.text = STRING_NO},
        {STRING_YES, .deed = QUIT_GAME}}},

    [GRAN_WAKE] = {GRAN, STRING_GRAN_WAKE, {{.next = GRAN_BOAT}}},
    [GRAN_BOAT] = {GRAN, STRING_GRAN_BOAT, {
        {STRING_GRAN_BRAVE, .next = GRAN_SWORD},
        {STRING_GRAN_SLEEPY, .next = GRAN_SCOLD}}},
    [GRAN_SCOLD] = {GRAN, STRING_GRAN_SCOLD, {{.next = GRAN_SWORD}}},
    [GRAN_SWORD] = {GRAN, .text = STRING_GRAN_SWORD},
    [GRAN_SOUP] = {GRAN, STRING_GRAN_SOUP, {
        {STRING_YES, .deed = EAT_SOUP},
        {.text = STRING_NO}}},
    [GRAN_FED] = {GRAN, .text = STRING_GRAN_FED},
    [GRAN_RESCUE] = {GRAN, .text = STRING_GRAN_RESCUE},

    [KEEPER_NEWS] = {KEEPER, STRING_KEEPER_NEWS, {
        {STRING_KEEPER_WHAT, .next = KEEPER_WINGS},
        {STRING_KEEPER_MATCH, .next = KEEPER_MAGIC}}},
    [KEEPER_MAGIC] = {KEEPER, STRING_KEEPER_MAGIC, {{.next = KEEPER_WINGS}}},
    [KEEPER_WINGS] = {KEEPER, STRING_KEEPER_WINGS, {{.next = KEEPER_KEY}}},
    [KEEPER_KEY] = {KEEPER, STRING_KEEPER_KEY, {{.deed = TAKE_KEY}}},
    [KEEPER_HINT] = {KEEPER, .text = STRING_KEEPER_HINT},
    [KEEPER_HURRY] = {KEEPER, .text = STRING_KEEPER_HURRY},

    [MAB_OFFER] = {MAB, STRING_MAB_OFFER, {
        {STRING_MAB_LANTERN, .deed = BUY_LANTERN},
        {STRING_MAB_TONIC, .deed = BUY_TONIC},
        {STRING_MAB_NOTHING, .next = MAB_GOSSIP}}},
    [MAB_POOR] = {MAB, .text = STRING_MAB_POOR},
    [MAB_ENOUGH] = {MAB, .text = STRING_MAB_ENOUGH},
    [MAB_GOSSIP] = {MAB, .text = STRING_MAB_GOSSIP},

    [PIP_ASK] = {PIP, STRING_PIP_ASK, {
        {STRING_YES, .next = PIP_HOPE},
        {STRING_NO, .next = PIP_SULK}}},
    [PIP_HOPE] = {PIP, .text = STRING_PIP_HOPE},
    [PIP_SULK] = {PIP, .text = STRING_PIP_SULK},
    [PIP_THANKS] = {PIP, STRING_PIP_THANKS, {{.deed = RETURN_CAT}}},
    [PIP_HAPPY] = {PIP, .text = STRING_PIP_HAPPY},
    [CAT_LOST] = {BISCUIT, STRING_CAT_LOST, {{.deed = TAKE_CAT}}},
    [CAT_HOME] = {BISCUIT, .text = STRING_CAT_HOME},

    [MOTH_WARN] = {THE_MOTH, .text = STRING_MOTH_WARN},
    [MOTH_YIELD] = {THE_MOTH, STRING_MOTH_YIELD, {{.next = MOTH_ASK}}},
    [MOTH_ASK] = {THE_MOTH, STRING_MOTH_ASK, {
        {STRING_MOTH_GIVE, .next = MOTH_THANKS},
        {STRING_MOTH_TAKE, .next = MOTH_SAD}}},
    [MOTH_THANKS] = {THE_MOTH, STRING_MOTH_THANKS, {{.deed = SWAP_LANTERN}}},
    [MOTH_SAD] = {THE_MOTH, STRING_MOTH_SAD, {{.deed = TAKE_FLAME}}},

    [LAMP_COLD] = {NARRATOR, .text = STRING_LAMP_COLD},
    [LAMP_ASK] = {NARRATOR, STRING_LAMP_ASK, {
        {STRING_YES, .deed = LIGHT_LAMP},
        {.text = STRING_NO}}},

    [END_LIGHT] = {NARRATOR, .text = STRING_END_LIGHT},
    [END_KIND] = {NARRATOR, STRING_END_KIND, {{.next = END_MOTHER}}},
    [END_PLAIN] = {NARRATOR, STRING_END_PLAIN, {{.next = END_MOTHER}}},
    [END_MOTHER] = {NARRATOR, .text = STRING_END_MOTHER},
};
// clang-format on
