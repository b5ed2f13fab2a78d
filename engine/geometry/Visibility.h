// What can be seen of one drawing of a path, and a walk along the path that passes over the rest.
#pragma once

#include "geometry/Flatten.h"
#include "geometry/Simplify.h"

namespace rostrum {

/// How far outside the view, in pixels, an outline's points may lie. Clipping is spared for what stays this near.
inline constexpr double GuardBand = 4096;

namespace paths {

struct Visibility {
    /// `reach` is how far beyond the path's `hull` the drawing may extend, in the path's units.
    Visibility(const Rect& hull, const Matrix3x3& pixelFromLocal, const Rect& view, double reach)
        : PixelFromLocal(pixelFromLocal), View(view), Reach(reach) {
        const Rect bounds = hull.Grown(reach).Transformed(PixelFromLocal);
        IsWhollyInView = view.Contains(bounds);
        NeedsClipping = !IsWhollyInView && !view.Grown(GuardBand - 1).Contains(bounds);
        if (IsWhollyInView) return;
        const std::optional<Matrix3x3> localFromPixel = PixelFromLocal.Inverse();
        IsSingular = !localFromPixel;
        if (IsSingular) return;
        LocalView = view.Grown(1).Transformed(*localFromPixel);
        LocalPreciseBounds = view.Grown(1e7).Transformed(*localFromPixel);
    }

    /// The outcode of a box: one bit for each side of the view that it lies wholly beyond.
    [[nodiscard, gnu::flatten]] unsigned GetOutcode(const Rect& localBox) const {
        if (IsWhollyInView) return 0;
        const Rect box = localBox.Grown(Reach).Transformed(PixelFromLocal);
        return (box.Max.X < View.Min.X ? 1U : 0U) | (box.Min.X > View.Max.X ? 2U : 0U) |
               (box.Max.Y < View.Min.Y ? 4U : 0U) | (box.Min.Y > View.Max.Y ? 8U : 0U);
    }

    /// Whether a contour that is in view has a chunk that is not.
    [[nodiscard]] bool HidesPartOf(const SimplifiedPath& simplified, std::size_t contour) const {
        const std::span<const Chunk> chunks = simplified.GetChunks(contour);
        return !IsWhollyInView && chunks.size() > 1 &&
               std::ranges::any_of(chunks, [this](const Chunk& chunk) { return GetOutcode(chunk.Box) != 0; });
    }

    /// Walks a contour as GeometryView::Walk does. What lies beyond one side of the view is replaced by a line that
    /// does so too.
    void Walk(const SimplifiedPath& simplified, std::size_t contour, const auto& onLines, const auto& onCurve) const {
        const GeometryView geometry = simplified.Shape.GetView();
        if (IsWhollyInView) return geometry.Walk(geometry.Contours[contour], onLines, onCurve);
        unsigned skipping = 0;  // the sides that all the chunks since the last point lie beyond
        for (const Chunk& chunk : simplified.GetChunks(contour)) {
            const unsigned sides = GetOutcode(chunk.Box);
            if (skipping != 0 && (skipping & sides) == 0) onLines(geometry.Points.subspan(chunk.First, 1));
            skipping = (skipping & sides) != 0 ? skipping & sides : sides;
            if (sides == 0) geometry.Walk(chunk, onLines, onCurve);
        }
        if (skipping != 0) onLines(geometry.Points.subspan(geometry.Contours[contour].Last, 1));
    }

    const Matrix3x3& PixelFromLocal;
    Rect View;
    double Reach = 0;
    bool IsWhollyInView = false;
    bool NeedsClipping = false;
    bool IsSingular = false;  ///< The transform squashes the plane to a line.
    Rect LocalView = Everywhere;
    Rect LocalPreciseBounds = Everywhere;  ///< What lies in it goes to pixels without losing digits.
};

}  // namespace paths
}  // namespace rostrum
