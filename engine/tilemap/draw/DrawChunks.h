#pragma once

#include "tilemap/draw/MapLayerView.h"
#include "tilemap/draw/MergedLayers.h"

namespace rostrum {

/// The frame in which a zoom crosses into another level would have to paint every chunk in view. With a forecast, the
/// frames before it each paint a share. That changes no pixel.
struct ZoomForecast {
    static constexpr int Frames = 5;

    double Factor = 1;      ///< By which the zoom will have changed after so many frames.
    std::int64_t Turn = 0;  ///< Rises by one with each frame.
};

/// A world draws each map in up to three passes, in this order, so that the first two lie under all its maps.
enum class MapRole : std::uint8_t {
    Alone,
    Fringes,  ///< Only what smooths its turned edge. On top, its ground's would show over a neighbour's upper layers.
    Backing,  ///< Only the backing of its tile layers; see Backing.h.
    InWorld,  ///< All the rest.
};

/// Chooses the level that suits the view, and records the chunks that are in it. `cells` is the box of the map's cells.
void DrawChunks(const MapLayerView& view, const Lattice& lattice, const GridBox& cells, MergedLayers& picture,
                MapRole role, const ZoomForecast& forecast);

}  // namespace rostrum
