#pragma once

#include "geometry/Figure.h"

namespace rostrum::paths {

/// What a simplified figure is good for. Zooms within one octave share it.
struct Detail {
    /// The octave of a tolerance of 0, which keeps every point.
    static constexpr int Exact = std::numeric_limits<int>::min();

    int Octave = 0;  ///< The tolerance is 2 to this power, in the figure's units.
    /// A stroke needs true directions for its caps and corners, so it keeps its curves and its first and last lines.
    bool Stroked = false;

    friend bool operator==(Detail, Detail) = default;
};

/// A stretch and the box round it.
struct Run : Stretch {
    Rect Box;
};

/// The runs of one contour, and the box round them all.
struct RunGroup {
    std::uint32_t FirstRun = 0;
    std::uint32_t EndRun = 0;
    Rect Box;
};

/// A figure without the points that make no difference at some zoom, cut into runs to skip when out of view.
struct SimplifiedFigure {
    Figure Shape;
    std::vector<Run> Runs;
    std::vector<RunGroup> Groups;  ///< One for each contour.

    /// Replaces what it held. The points of `source` whose indices are in `pins`, which is sorted, are all kept.
    /// What is kept between two pins depends on nothing but the points between them, not even on their direction.
    void Build(const FigureView& source, std::span<const std::uint32_t> pins, Detail detail);
};

}  // namespace rostrum::paths
