#pragma once

#include <rostrum/geometry/Path.h>
#include <rostrum/geometry/Stroke.h>

#include <cstdint>
#include <vector>

namespace rostrum {

/// How far outside the view, in pixels, an outline's points may lie. Clipping is spared for what stays this near.
inline constexpr double GuardBand = 4096;

/// Closed polygons in pixels. Each runs from where the previous one ends; its last point joins its first.
struct Outline {
    std::vector<Vector2D> Points;
    std::vector<std::uint32_t> Ends;
};

/// Remembers the paths and strokes of one frame as they were when drawn, without allocating in a steady frame.
class PathStore {
public:
    using Id = std::uint32_t;

    /// A box round all that drawing it can touch, in pixels; cheap rather than tight. Empty if nothing can be drawn.
    /// `stroke` is null for a fill. `pixelRatio` is the number of pixels to one of the screen's.
    [[nodiscard]] static Rect GetPixelBounds(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal,
                                             double pixelRatio);

    Id Add(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal, double pixelRatio);
    void Clear();
};

/// Turns paths into polygons: simplifies, flattens, dashes, strokes and clips. It is working memory, one to a thread.
class Outliner {
public:
    /// Right inside `view`, and never further than GuardBand outside it. A stroke is to be filled non-zero.
    /// The result is good until the next call.
    const Outline& Trace(const PathStore& store, PathStore::Id id, const Rect& view);
};

}  // namespace rostrum
