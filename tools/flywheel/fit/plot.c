// Every frame's time: roughly in the terminal, and exactly in files.
#include <math.h>

#include "fit/fit.h"
#include "support/files.h"

enum { COLUMNS = 72, ROWS_TO_BUDGET = 4, MOST_ROWS = 10 };
enum { LEFT = 50, TOP = 40, WIDTH = 900, HEIGHT = 300, MARGIN = 30 };

// The dearest of the frames that fall in one of so many columns.
static const frame_cost *dearest_in(const trial *run, size_t column, size_t columns) {
    const frame_cost *dearest = &run->frames[column * run->frame_count / columns];
    const frame_cost *end = &run->frames[(column + 1) * run->frame_count / columns];
    for (const frame_cost *frame = dearest; frame < end; frame++) {
        dearest = frame->time.total_us > dearest->time.total_us ? frame : dearest;
    }
    return dearest;
}

static double worst_ms(const trial *run) {
    return dearest_in(run, 0, 1)->time.total_us / 1000.0;
}

void print_plot(const trial *run, FILE *out) {
    double step_ms = budget_ms(run) / ROWS_TO_BUDGET;
    int rows = (int)fmin(fmax(ceil(worst_ms(run) / step_ms), ROWS_TO_BUDGET), MOST_ROWS);
    fputs("\nThe dearest frame of each moment, in ms: # is mostly the processor, = the wire\n",
          out);
    for (int row = rows; row > 0; row--) {
        fprintf(out, "  %5.1f%c|", row * step_ms,
                row == rows && worst_ms(run) > row * step_ms ? '+' : ' ');
        for (size_t column = 0; column < COLUMNS; column++) {
            const frame_cost *frame = dearest_in(run, column, COLUMNS);
            char bar = frame->time.wire_us > frame->processor_us ? '=' : '#';
            char gap = row == ROWS_TO_BUDGET ? '.' : ' ';
            fputc(frame->time.total_us / 1000.0 > (row - 1) * step_ms ? bar : gap, out);
        }
        fputs(row == ROWS_TO_BUDGET ? "| late above here\n" : "|\n", out);
    }
    fprintf(out, "         tick 0%*lu\n", COLUMNS - 6,
            (unsigned long)run->frames[run->frame_count - 1].tick);
}

static const struct series {
    const char *name, *color;
    size_t offset; // in frame_cost
} all_series[] = {{"whole frame", "#9aa5b1", offsetof(frame_cost, time.total_us)},
                  {"wire", "#0072b2", offsetof(frame_cost, time.wire_us)},
                  {"processor", "#e69f00", offsetof(frame_cost, processor_us)}};

static double y_of(double ms, double top_ms) {
    return TOP + HEIGHT * (1 - fmin(ms / top_ms, 1));
}

static void add_series(buffer *svg, const trial *run, size_t index, double top_ms) {
    const struct series *series = &all_series[index];
    buffer_format(svg, "<text x='%zu' y='22' fill='%s' font-weight='bold'>%s</text>\n",
                  LEFT + WIDTH - 300 + 110 * index, series->color, series->name);
    buffer_format(
        svg, "<polyline fill='none' stroke='%s' stroke-width='%d' stroke-linejoin='round' points='",
        series->color, index ? 1 : 3);
    for (size_t i = 0; i < run->frame_count; i++) {
        uint32_t us = *(const uint32_t *)((const char *)&run->frames[i] + series->offset);
        buffer_format(svg, "%.2f,%.1f ",
                      LEFT + WIDTH * ((double)i + 0.5) / (double)run->frame_count,
                      y_of(us / 1000.0, top_ms));
    }
    buffer_format(svg, "'/>\n");
}

static void add_axes(buffer *svg, const trial *run, double top_ms) {
    for (int half = 0; half * budget_ms(run) / 2 <= top_ms; half++) {
        double ms = half * budget_ms(run) / 2;
        buffer_format(svg,
                      "<path d='M%d %.1fh%d' stroke='%s'/>"
                      "<text x='%d' y='%.1f' text-anchor='end'>%.1f</text>\n",
                      LEFT, y_of(ms, top_ms), WIDTH, half == 2 ? "#d00" : "#0002", LEFT - 6,
                      y_of(ms, top_ms) + 4, ms);
    }
    for (size_t i = 0; i <= 6; i++) {
        buffer_format(svg, "<text x='%zu' y='%d' text-anchor='middle'>%s%lu</text>\n",
                      LEFT + WIDTH * i / 6, TOP + HEIGHT + 18, i ? "" : "tick ",
                      (unsigned long)run->frames[(run->frame_count - 1) * i / 6].tick);
    }
}

static void add_picture(buffer *svg, const trial *run) {
    double top_ms = fmin(fmax(worst_ms(run), 1.5 * budget_ms(run)), 8 * budget_ms(run));
    buffer_format(svg,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                  "font-family='sans-serif' font-size='13'>\n"
                  "<rect width='100%%' height='100%%' fill='white'/>\n"
                  "<text x='%d' y='22'>Estimated milliseconds a frame on %s; "
                  "one above the red line is late</text>\n",
                  LEFT + WIDTH + MARGIN, TOP + HEIGHT + MARGIN, LEFT, run->preset.name);
    for (size_t i = 0; i < FLY_COUNT(all_series); i++) {
        add_series(svg, run, i, top_ms);
    }
    add_axes(svg, run, top_ms); // last, or a busy plot would hide the red line
    buffer_format(svg, "</svg>\n");
}

static void add_table(buffer *csv, const trial *run) {
    buffer_format(csv, "tick,frame_us,processor_us,wire_us,bytes,instructions\n");
    for (const frame_cost *frame = run->frames; frame < run->frames + run->frame_count; frame++) {
        buffer_format(csv, "%u,%u,%u,%u,%u,%u\n", frame->tick, frame->time.total_us,
                      frame->processor_us, frame->time.wire_us, frame->time.bytes,
                      frame->all_instructions);
    }
}

bool write_plot(const trial *run, const char *svg_path, const char *csv_path) {
    buffer svg = {0};
    buffer csv = {0};
    add_picture(&svg, run);
    add_table(&csv, run);
    const source files[] = {{svg_path, svg.bytes, svg.size}, {csv_path, csv.bytes, csv.size}};
    bool written = write_files(files, FLY_COUNT(files));
    buffer_free(&svg);
    buffer_free(&csv);
    return written;
}
