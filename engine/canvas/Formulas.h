// Phase 2 of recording, for the shapes that the rasterizer has formulas for: boxes, circles and rotated rectangles.
//
// Each Try function returns whether the shape is in sight, or nothing if its formula cannot draw it. A *wall* is how
// far inside its edge the shape is covered, or 0 if it has no hole.
#pragma once

#include <optional>

#include "canvas/Recorder.h"

namespace rostrum {

/// Gives `command` a shape that a fixed number of points describe.
[[gnu::always_inline]] inline void SetPoints(DrawList& list, Command& command, ShapeKind shape,
                                             std::same_as<FixedPoint> auto... points) {
    command.Shape = shape;
    command.Geometry = static_cast<std::uint32_t>(list.Points.GetSize());
    FixedPoint* next = list.Points.Prepare(sizeof...(points));
    ((*next++ = points), ...);
    list.Points.Commit(sizeof...(points));
}

/// Narrows the box between two opposite corners, in pixels. It is empty if either is not a number.
[[gnu::always_inline]] inline FixedBox ToFixedBox(Vector2D a, Vector2D b) {
    const double reach = std::abs(a.X) + std::abs(a.Y) + std::abs(b.X) + std::abs(b.Y);
    if (!(reach <= FixedRange)) [[unlikely]]
        return std::isnan(reach) ? FixedBox{} : ToFixed(Rect::FromCorners(a, b));
    return GetBoxAt(ToFixed(a)).Including(GetBoxAt(ToFixed(b)));
}

/// An upright box between two opposite corners, in pixels. Returns false if it is out of sight.
[[gnu::always_inline]] inline bool SetBox(Recorder& recorder, Command& command, Vector2D a, Vector2D b) {
    const ClipState& clips = recorder.State.Clips;
    FixedBox box = ToFixedBox(a, b);
    PixelBox pixels = command.Style == EdgeStyle::Hard ? GetPixelsByCentre(box) : GetTouchedPixels(box);
    if (!clips.Outer.Contains(pixels)) [[unlikely]] {
        box = box.Intersection(ToSubpixels(clips.Outer));
        pixels = pixels.Intersection(clips.Outer);
    }
    if (box.IsEmpty() || (command.Style == EdgeStyle::Hard && pixels.IsEmpty())) return false;
    command.PackedBounds = pixels.As<std::uint16_t>();
    if (clips.Cuts(pixels)) command.Clip = clips.Innermost;
    if (IsOnWholePixels(box) || command.Style == EdgeStyle::Hard) return true;
    SetPoints(recorder.List, command, ShapeKind::Box, FixedPoint{box.Left, box.Top}, FixedPoint{box.Right, box.Bottom});
    return true;
}

/// A rectangle at any angle, in local coordinates.
struct RotatedRect {
    Vector2D From, To;  ///< The middles of its two ends.
    double Width;
    double Radius = 0;  ///< Of its corners.
    double Wall = 0;
};

std::optional<bool> TrySetRotatedRect(Recorder& recorder, Command& command, const RotatedRect& rect);
std::optional<bool> TrySetRoundedRect(Recorder& recorder, Command& command, const Rect& rect, double radius,
                                      double wall);
std::optional<bool> TrySetHollowBox(Recorder& recorder, Command& command, const Rect& rect, double wall);
std::optional<bool> TrySetCircle(Recorder& recorder, Command& command, Vector2D centre, double radius, double wall);

}  // namespace rostrum
