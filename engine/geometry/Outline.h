#pragma once

#include <rostrum/math/Matrix3x3.h>

#include <cstdint>
#include <span>
#include <vector>

namespace rostrum {

/// The polygons of an Outline, wherever they are kept, and their way to the frame.
struct PlacedOutline {
    std::span<const Vector2D> Points = {};
    std::span<const std::uint32_t> Ends = {};
    Matrix3x3 PixelFromPoint = {};  ///< Yet to be applied. The renderer does that as it rounds the points to subpixels.
};

/// Closed polygons. Each runs from where the previous one ends; its last point joins its first.
struct Outline {
    std::vector<Vector2D> Points;
    std::vector<std::uint32_t> Ends;

    void Clear() {
        Points.clear();
        Ends.clear();
    }

    /// Adds the polygons of `other` from `first` up to `end`.
    void AddPolygons(const Outline& other, std::size_t first, std::size_t end) {
        if (first == end) return;
        const std::uint32_t start = first == 0 ? 0 : other.Ends[first - 1];
        const auto before = static_cast<std::uint32_t>(Points.size());
        Points.insert(Points.end(), other.Points.begin() + start, other.Points.begin() + other.Ends[end - 1]);
        for (std::size_t i = first; i < end; ++i) Ends.push_back(other.Ends[i] - start + before);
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
