#include "assets/sound.h"

// From no prediction, for noise, to a resonance near zero, for bass.
const int32_t flyi_adpcm_filters[FLYI_ADPCM_FILTERS][2] = {
    {0, 0}, {0, 60}, {-36, 0}, {-44, 48}, {-54, 84}, {-56, 106}, {-60, 119}, {-63, 126}};

const flyi_sound *flyi_sound_find(const fly_pack *pack, fly_asset asset) {
    const flyi_sound *sound = flyi_pack_asset(pack, asset, FLY_ASSET_SOUND);
    return sound ? sound : flyi_pack_asset(pack, asset, FLY_ASSET_MUSIC);
}
