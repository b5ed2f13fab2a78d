// Arrows and a grid: what a tool or a lesson draws to show where things are.
#pragma once

#include <rostrum/render/Canvas.h>

namespace rostrum {

struct ArrowStyle {
    double Width = 2;  ///< Of the shaft.
    StrokeUnit Unit = StrokeUnit::Screen;
    double HeadLength = 6;  ///< In widths. On an arrow too short for it, the head shrinks.
    double HeadWidth = 5;
};

/// One shape with its tip exactly on `to`, so a translucent arrow is the same shade all over.
void DrawArrow(Canvas& canvas, Vector2D from, Vector2D to, const Paint& paint, const ArrowStyle& style = {});

struct GridStyle {
    Color Lines = {255, 255, 255, 56};  ///< The strongest ones. Finer lines are paler.
    Color XAxis = colors::Red.WithAlpha(160);
    Color YAxis = colors::Green.WithAlpha(160);
    double Unit = 1;  ///< Lines lie at multiples of Unit * Base^n, for every whole n.
    int Base = 10;
    double MinSpacing = 8;  ///< In screen pixels. Lines have faded to nothing by the time they are this close.
    double Width = 1;       ///< In screen pixels.
};

/// Covers the view with a grid that has no end. Finer lines fade in as the camera comes closer.
void DrawGrid(Canvas& canvas, const GridStyle& style = {});

/// The distance between the finest lines that DrawGrid would draw now, along each axis. For rulers and snapping.
[[nodiscard]] Vector2D GetGridSpacing(const Canvas& canvas, const GridStyle& style = {});

}  // namespace rostrum
