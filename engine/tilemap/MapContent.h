#pragma once

#include "tilemap/MapState.h"

namespace rostrum {

/// The layers from First up to, but without, End.
struct LayerRange {
    int First = 0;
    int End = std::numeric_limits<int>::max();
};

[[nodiscard]] Rect BoundObject(const TileMap& map, const MapObject& object);

/// The box round tiles, pictures and objects, without parallax. `onlyWhatShows` leaves out shapes and what is hidden.
[[nodiscard]] Rect BoundContent(const TileMap& map, bool onlyWhatShows, LayerRange layers = {});

/// About how much memory a map takes, less its pictures, which others may share.
[[nodiscard]] std::size_t MeasureOwnBytes(const TileMap& map);

struct PictureBytes {
    const void* Identity = nullptr;  ///< The same in every map that shares the picture.
    std::size_t Bytes = 0;

    friend auto operator<=>(const PictureBytes&, const PictureBytes&) = default;
};

/// Those of its tilesets, image layers and tile objects. One may be listed several times.
[[nodiscard]] std::vector<PictureBytes> MeasurePictures(const TileMap& map);

}  // namespace rostrum
