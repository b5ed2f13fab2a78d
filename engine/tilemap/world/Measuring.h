// Only a map's own file can say how far from its stated box it draws. Measuring it is far cheaper than reading it,
// since no layer is unpacked and no image opened, but a world is too large to measure whole if it is to cost what is in
// view. So there is a fixed allowance. A world that fits it is measured when it is opened, and of a larger one, a
// complete frame measures the maps that are nearest to its view.
#pragma once

#include <rostrum/tilemap/TileWorld.h>

namespace rostrum {

inline constexpr std::size_t MostMeasuredMaps = 1000;
inline constexpr std::uintmax_t MostMeasuredBytes = 8 << 20;  ///< Of their files.

/// Gives a map's Overhang, or an empty box if it cannot. It is called on several threads at once.
using MapMeasurer = std::function<Rect(const WorldMap&)>;

}  // namespace rostrum
