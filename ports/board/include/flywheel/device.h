// A game on a board: the part of a port that is the same for every microcontroller.
//
// It starts the drivers that a fly_board names, joins them to an engine, and feeds it input. A
// chip's port adds a fly_hardware, memory, and optionally storage and sound.
#ifndef FLY_DEVICE_H
#define FLY_DEVICE_H

#include <flywheel/board.h>
#include <flywheel/port.h>

FLY_BEGIN_DECLS

typedef struct fly_device fly_device;

typedef struct fly_device_desc {
    const fly_game *game;         // must outlive the device
    const fly_board *board;       // copied
    const fly_hardware *hardware; // must outlive the device

    // Called only during fly_device_start. Gives memory that is aligned to 8 and never taken back,
    // or null. With `for_dma`, DMA must be able to read it.
    void *(*allocate)(size_t size, bool for_dma);

    // The rest of the port: a logger, storage, a seed, a sample rate, hooks. The device fills in
    // the display, the clock and the DMA memory. `poll` runs after the board's own input is read.
    fly_port port;
} fly_device_desc;

// Starts the board and the engine; fly_engine_run is then all that is left. A failure is logged
// with the setting that is wrong or the memory that is needed. A touch controller that does not
// answer is logged and left out. A game that can take several sizes gets the one that suits the
// display. If the board lacks some of its `pad_buttons`, the on-screen pad is shown, beside the
// picture if there is room; without touch, they are named in the log.
fly_result fly_device_start(fly_device **device, const fly_device_desc *desc);

// A copy of a game with the size of a board's display, whatever sizes it says that it can take.
fly_game fly_game_sized_for(const fly_game *game, const fly_board *board);

// A device's engine, and its panel.
fly_engine *fly_device_engine(fly_device *device);
fly_panel *fly_device_panel(fly_device *device);

// Records the run into the log, as lines of "FLYREC" and hexadecimal digits, from which
// ports/board/extract-recording makes a file. Call it before the first frame.
fly_result fly_device_record(fly_device *device);

FLY_END_DECLS

#endif
