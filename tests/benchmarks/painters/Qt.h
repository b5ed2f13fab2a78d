// What Qt's two files share.
#pragma once

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include "painters/Painter.h"

namespace rostrum::bench {

inline QPointF ToQt(Vector2D point) { return {point.X, point.Y}; }
inline QRect ToQt(Region region) { return {region.X, region.Y, region.Width, region.Height}; }
inline QRectF ToQt(const Rect& box) { return {ToQt(box.Min), ToQt(box.Max)}; }
inline QColor ToQt(Color color) { return {color.R, color.G, color.B, color.A}; }
inline QTransform ToQt(const Matrix3x3& m) { return {m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)}; }

/// `painter` is read on each frame, since a group's layer has one of its own.
Step PrepareFigures(QPainter* const& painter, const Figures& figures, const std::vector<QImage>& images);

}  // namespace rostrum::bench
