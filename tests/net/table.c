#include "table.h"

static const fly_record shots = {"shots", 1, 4};

fly_address table_address(int index) {
    return (fly_address){{(uint8_t)(index + 1)}};
}

static bool happens(table *self, int percent) {
    return fly_random_range(&self->random, 0, 99) < percent;
}

void table_post(table *self, const datagram *sent) {
    assert_true(self->in_flight < MOST_IN_FLIGHT);
    self->datagrams[self->in_flight++] = *sent;
}

static void carry(table *self, datagram sent) {
    const weather *sky = &self->weather;
    if (self->tap) {
        self->tap(self, &sent);
    }
    if (!self->peers[sent.to].running || self->peers[sent.to].cut_off ||
        self->peers[sent.from].cut_off ||
        (int)(self->now_us / 1000 % 1000) >= 1000 - sky->burst_ms) {
        return;
    }
    for (int copies = 1 + happens(self, sky->repeats); copies; copies--) {
        int ms = sky->delay_ms + fly_random_range(&self->random, 0, sky->jitter_ms);
        sent.due_us = self->now_us + 1000 * (uint64_t)ms;
        if (!happens(self, sky->loss)) {
            table_post(self, &sent);
        }
    }
}

static void send_datagram(void *user, const fly_address *to, const void *bytes, size_t size) {
    peer *own = user;
    datagram sent = {.from = (int)(own - own->table->peers), .size = size};
    assert_in_range(size, 1, FLY_MAX_PACKET);
    memcpy(sent.bytes, bytes, size);
    own->link_calls++;
    for (sent.to = 0; sent.to < MOST_PEERS; sent.to++) {
        if (to->bytes[0] ? to->bytes[0] == sent.to + 1 : sent.to != sent.from) {
            carry(own->table, sent);
        }
    }
}

static size_t receive_datagram(void *user, fly_address *from, void *bytes, size_t capacity) {
    peer *own = user;
    table *self = own->table;
    own->link_calls++;
    for (datagram *each = self->datagrams; each < self->datagrams + self->in_flight; each++) {
        if (&self->peers[each->to] == own && each->due_us <= self->now_us) {
            size_t size = each->size < capacity ? each->size : capacity;
            memcpy(bytes, each->bytes, size);
            *from = table_address(each->from);
            memmove(each, each + 1,
                    (size_t)(self->datagrams + --self->in_flight - each) * sizeof *each);
            return size;
        }
    }
    return 0;
}

static void give_input(void *user, fly_engine *fly) {
    peer *own = user;
    if (own->hands_off) {
        return;
    }
    arena_play(fly_engine_latch(fly), (uint32_t)(own - own->table->peers),
               fly_engine_input_tick_(fly));
}

static void note_hash(void *user, fly_engine *fly) {
    peer *own = user;
    if (fly_in_match(fly) && fly_engine_ticks(fly) <= MOST_TICKS) {
        own->hashes[fly_engine_ticks(fly)] = fly_engine_state_hash(fly);
    }
}

static void write_line(void *user, fly_log_level level, const char *line) {
    peer *own = user;
    if (strcmp(line, "bang") == 0) {
        own->bangs++;
    } else {
        test_log_write(&own->log, level, line);
    }
}

table *table_make(weather weather, uint32_t seed) {
    table *self = calloc(1, sizeof *self);
    self->weather = weather;
    fly_random_seed(&self->random, seed);
    return self;
}

void table_free(table *self) {
    for (int i = 0; i < MOST_PEERS; i++) {
        free(self->peers[i].memory);
        free(self->peers[i].net_memory);
    }
    free(self);
}

fly_engine *table_seat(table *self, int index) {
    peer *own = &self->peers[index];
    own->table = self;
    own->game = own->game.title ? own->game : arena_game();
    fly_storage_in_memory(&own->storage, own->disk, sizeof own->disk);
    fly_save_write(&own->storage, &shots, &(uint32_t){100 + (uint32_t)index}, NULL);
    fly_port port = {
        .user = own,
        .seed = 7 + (uint32_t)index,
        .display = own->display,
        .storage = own->storage,
        .logger = {write_line, own},
        .before_update = give_input,
        .after_update = note_hash,
    };
    size_t size = fly_engine_size(&own->game, &port);
    own->memory = malloc(size);
    assert_int_equal(fly_engine_init(&own->fly, &own->game, &port, own->memory, size), FLY_OK);

    own->tape = (fly_buffer){own->tape_bytes, 0, sizeof own->tape_bytes};
    own->desc.link = (fly_link){own, send_datagram, receive_datagram};
    own->desc.secret = fly_random_bits(&self->random);
    own->desc.recording = fly_buffer_sink(&own->tape);
    own->net_memory = malloc(fly_net_size(own->fly));
    assert_int_equal(fly_net_attach(own->fly, &own->desc, own->net_memory, fly_net_size(own->fly)),
                     FLY_OK);
    own->running = true;
    own->next_frame_us = self->now_us + (uint64_t)fly_random_range(&self->random, 0, 16000);
    return own->fly;
}

void table_gather(table *self, int players) {
    const fly_address host = table_address(0);
    assert_int_equal(fly_net_host(table_seat(self, 0), players), FLY_OK);
    for (int i = 1; i < players; i++) {
        assert_int_equal(fly_net_join(table_seat(self, i), &host, false), FLY_OK);
    }
}

void table_run(table *self, int ms) {
    for (uint64_t end = self->now_us + 1000 * (uint64_t)ms; self->now_us < end;
         self->now_us += 500) {
        for (peer *own = self->peers; own < self->peers + MOST_PEERS; own++) {
            if (own->running && own->next_frame_us <= self->now_us) {
                own->running = fly_engine_frame(own->fly, own->frames++ * 50000ULL / 3);
                own->next_frame_us += (uint64_t)(16667 - 16667LL * own->skew_ppm / 1000000);
            }
        }
    }
}

void table_finish(table *self, uint32_t tick) {
    for (peer *own = self->peers; own < self->peers + MOST_PEERS; own++) {
        if (own->running) {
            fly_engine_stop_at(own->fly, tick);
        }
    }
    for (peer *own = self->peers; own < self->peers + MOST_PEERS; own++) {
        for (int waited = 0; own->running; waited++) {
            assert_true(waited < 900);
            table_run(self, 100);
        }
    }
}

static void compare_hash(void *user, fly_engine *fly) {
    peer *own = user;
    uint32_t seen = own->hashes[fly_engine_ticks(fly)];
    if (seen) {
        assert_int_equal(seen, fly_engine_state_hash(fly));
        own->compared++;
    }
}

int table_check_against_replay(table *self, int index, int recorder) {
    peer *own = &self->peers[index];
    fly_port port = {.user = own, .after_update = compare_hash};
    size_t size = fly_engine_size(&own->game, &port);
    void *memory = malloc(size);
    fly_engine *fly;
    own->compared = 0;
    assert_int_equal(fly_engine_init(&fly, &own->game, &port, memory, size), FLY_OK);
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(&self->peers[recorder].tape)), FLY_OK);
    for (uint64_t now_us = 0; fly_engine_frame(fly, now_us); now_us += 66667) {
    }
    assert_int_equal(fly_engine_finish(fly), FLY_OK);
    free(memory);
    return (int)own->compared;
}

fly_net_status table_status(const table *self, int index) {
    return fly_net_get_status(self->peers[index].fly);
}

const arena_state *table_state(const table *self, int index) {
    return fly_read_game_state(self->peers[index].fly);
}

uint32_t table_saved(const table *self, int index) {
    uint32_t value = 0;
    fly_save_load(&self->peers[index].storage, &shots, &value, sizeof value, NULL, NULL);
    return value;
}
