// Phase 2 of recording, for simple shapes. Each function carries a shape through the camera and gives the command the
// cheapest kind of shape that draws it. It returns false if the shape is out of sight.
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

bool SetPolygon(Recorder& recorder, Command& command, std::span<const Vector2D> points,
                const Matrix3x3& pixelFromPoint);

/// `rect` is in local coordinates.
bool SetRect(Recorder& recorder, Command& command, const Rect& rect);

/// Fills several contours that have been joined into one polygon, by edges that are followed out and back again. It is
/// Canvas::FillPolygon, but looks for contours that overlap, as FillPath does.
void FillJoinedContours(Canvas& canvas, std::span<const Vector2D> points, const Paint& paint);

}  // namespace rostrum
