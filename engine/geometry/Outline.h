#pragma once

#include <rostrum/math/Matrix3x3.h>

#include <cstdint>
#include <vector>

namespace rostrum {

/// Closed polygons. Each runs from where the previous one ends; its last point joins its first.
struct Outline {
    std::vector<Vector2D> Points;
    std::vector<std::uint32_t> Ends;
    Matrix3x3 PixelFromPoint;  ///< Yet to be applied. The renderer does that as it rounds the points to subpixels.

    void Clear() {
        Points.clear();
        Ends.clear();
    }

    /// Makes a polygon of the points added since the last one, or drops them if they are too few to enclose anything.
    void EndPolygon() {
        const std::size_t start = Ends.empty() ? 0 : Ends.back();
        if (Points.size() > start && Points.back() == Points[start]) Points.pop_back();
        if (Points.size() < start + 3)
            Points.resize(start);
        else
            Ends.push_back(static_cast<std::uint32_t>(Points.size()));
    }
};

}  // namespace rostrum
