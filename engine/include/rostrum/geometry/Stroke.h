#pragma once

#include <cstdint>
#include <vector>

namespace rostrum {

enum class LineCap : std::uint8_t { Butt, Round, Square };
enum class LineJoin : std::uint8_t { Miter, Round, Bevel };

/// What a stroke's width and dashes are measured in.
enum class StrokeUnit : std::uint8_t {
    World,   ///< The path's own units, so the stroke grows with the zoom.
    Screen,  ///< Screen pixels, so it looks the same at any zoom.
};

/// How a line is drawn along a path. It draws nothing if the width is not positive or a dash is negative.
struct Stroke {
    double Width = 1;
    StrokeUnit Unit = StrokeUnit::World;
    LineCap Cap = LineCap::Butt;
    LineJoin Join = LineJoin::Miter;
    double MiterLimit = 10;           ///< A miter longer than this many widths becomes a bevel.
    std::vector<double> Dashes = {};  ///< Lengths on, off, on, off…; none for a solid line.
    double DashOffset = 0;            ///< How far into the pattern the line starts.
};

}  // namespace rostrum
