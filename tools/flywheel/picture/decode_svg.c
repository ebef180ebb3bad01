// SVG, drawn by librsvg. It is given bytes and no address, so it follows no link to a file or a
// URL. It passes over those in silence, so the document is searched for them first.
#include <expat.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "picture/picture.h"

#define CSS_DPI 96

typedef struct svg_survey {
    XML_Parser parser;
    const char *path;
    int depth, element_count;
    bool beyond_limits;
} svg_survey;

static place here(const svg_survey *survey) {
    return at_line(survey->path, (long)XML_GetCurrentLineNumber(survey->parser));
}

static bool is_named(const char *name, const char *local) {
    const char *colon = strchr(name, ':');
    return strcmp(colon ? colon + 1 : name, local) == 0;
}

static bool leads_outside(const char *link) {
    link += strspn(link, " ");
    return *link && *link != '#' && strncmp(link, "data:", 5) != 0;
}

static void enter_element(void *context, const char *name, const char **attributes) {
    svg_survey *survey = context;
    if (++survey->depth > MAX_NESTING || ++survey->element_count > MAX_SVG_ELEMENTS) {
        survey->beyond_limits = true;
        XML_StopParser(survey->parser, XML_FALSE);
    }
    if (is_named(name, "text")) {
        warning(here(survey), "text is drawn in this machine's fonts; convert it to paths");
    } else if (is_named(name, "flowRoot") || is_named(name, "foreignObject")) {
        warning(here(survey), "<%s> is not drawn; convert it to paths", name);
    }
    for (; *attributes && !is_named(name, "a"); attributes += 2) {
        if (is_named(attributes[0], "href") && leads_outside(attributes[1])) {
            warning(here(survey), "\"%.200s\" is outside the SVG and is not drawn; embed it",
                    attributes[1]);
        }
    }
}

static void leave_element(void *context, const char *name) {
    (void)name;
    ((svg_survey *)context)->depth--;
}

static void note_instruction(void *context, const char *target, const char *text) {
    if (strcmp(target, "xml-stylesheet") == 0 && !strstr(text, "data:")) {
        warning(here(context), "a style sheet outside the SVG is not read; put it in <style>");
    }
}

static void free_parser(void *parser) {
    XML_ParserFree(parser);
}

static bool survey_document(region *memory, source file) {
    if (file.size > MAX_SVG_BYTES) {
        return refuse(at_file(file.path), "an SVG may have at most %d MiB", MAX_SVG_BYTES >> 20);
    }
    svg_survey survey = {.parser = XML_ParserCreate(NULL), .path = file.path};
    if (!survey.parser) {
        return refuse(at_file(file.path), "out of memory");
    }
    region_adopt(memory, survey.parser, free_parser);
    XML_SetUserData(survey.parser, &survey);
    XML_SetElementHandler(survey.parser, enter_element, leave_element);
    XML_SetProcessingInstructionHandler(survey.parser, note_instruction);
    if (XML_Parse(survey.parser, (const char *)file.bytes, (int)file.size, true) == XML_STATUS_OK) {
        return true;
    }
    return survey.beyond_limits
               ? refuse(here(&survey), "an SVG may have at most %d elements, nested %d deep",
                        MAX_SVG_ELEMENTS, MAX_NESTING)
               : refuse(here(&survey), "the SVG is not well-formed XML: %s",
                        XML_ErrorString(XML_GetErrorCode(survey.parser)));
}

static bool refuse_with(place at, GError *error) {
    report_error(at, "the SVG cannot be drawn: %s", error ? error->message : "no cause is known");
    g_clear_error(&error);
    return false;
}

// The document's own size, or else that of its viewBox.
static bool measure(RsvgHandle *svg, RsvgRectangle *size) {
    gboolean has_box;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_box, size);
    double width;
    double height;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height)) {
        *size = (RsvgRectangle){0, 0, width, height};
    } else if (!has_box) {
        return false;
    }
    return size->width > 0 && size->height > 0;
}

static bool choose_size(place at, RsvgHandle *svg, const int fit[2], picture *decoded) {
    RsvgRectangle size = {0};
    if (!measure(svg, &size)) {
        return refuse(at, "the SVG has no size; give it a width and a height, or a viewBox");
    }
    double scale = fit ? fmin(fit[0] / size.width, fit[1] / size.height) : 1;
    double width = fmax(1, round(size.width * scale));
    double height = fmax(1, round(size.height * scale));
    if (width > MAX_SVG_SIDE || height > MAX_SVG_SIDE) {
        return refuse(at, "the SVG is %.0fx%.0f, and the most is %d a side; set a smaller `size`",
                      width, height, MAX_SVG_SIDE);
    }
    *decoded = (picture){(int)width, (int)height, NULL};
    return true;
}

// Cairo's pixels are premultiplied, in native words.
static rgba from_cairo(uint32_t word) {
    uint32_t alpha = word >> 24;
    uint8_t channels[3] = {0};
    for (int i = 0; alpha && i < 3; i++) {
        channels[i] = (uint8_t)(((word >> 8 * i & 255) * 255 + alpha / 2) / alpha);
    }
    return (rgba){channels[2], channels[1], channels[0], (uint8_t)alpha};
}

static bool draw(region *memory, place at, RsvgHandle *svg, picture *decoded) {
    size_t count = (size_t)decoded->width * (size_t)decoded->height;
    uint32_t *words = region_alloc(memory, count, sizeof *words);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((uint8_t *)words, CAIRO_FORMAT_ARGB32, decoded->width,
                                            decoded->height, decoded->width * (int)sizeof *words);
    cairo_t *cairo = cairo_create(surface);
    RsvgRectangle viewport = {0, 0, decoded->width, decoded->height};
    GError *error = NULL;
    bool drawn = rsvg_handle_render_document(svg, cairo, &viewport, &error);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);
    cairo_surface_destroy(surface);
    decoded->pixels = region_alloc(memory, count, sizeof(rgba));
    for (size_t i = 0; i < count; i++) {
        decoded->pixels[i] = from_cairo(words[i]);
    }
    return drawn || refuse_with(at, error);
}

bool decode_svg(region *memory, source file, const int fit[2], picture *decoded) {
    if (!survey_document(memory, file)) {
        return false;
    }
    place at = at_file(file.path);
    GError *error = NULL;
    RsvgHandle *svg = rsvg_handle_new_from_data(file.bytes, file.size, &error);
    if (!svg) {
        return refuse_with(at, error);
    }
    region_adopt(memory, svg, g_object_unref);
    rsvg_handle_set_dpi(svg, CSS_DPI);
    return choose_size(at, svg, fit, decoded) && draw(memory, at, svg, decoded);
}
