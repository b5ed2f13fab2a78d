#include "geometry/Geometry.h"

#include <array>

namespace rostrum::paths {

// Several points are taken abreast, so that no comparison waits for the one before.
[[gnu::flatten]] Rect GetBoundingBox(std::span<const Vector2D> points) {
    constexpr std::size_t Abreast = 4;
    std::array<Rect, Abreast> boxes;
    boxes.fill(Rect::Empty());
    std::array<Vector2D, Abreast> zeros{};  // or else NaN
    std::size_t done = 0;
    for (; done + Abreast <= points.size(); done += Abreast)
        for (std::size_t i = 0; i < Abreast; ++i) {
            boxes[i] = boxes[i].Including(points[done + i]);
            zeros[i] += 0 * points[done + i];
        }
    Rect box = boxes[0].Including(boxes[1]).Including(boxes[2].Including(boxes[3]));
    Vector2D zero = (zeros[0] + zeros[1]) + (zeros[2] + zeros[3]);
    for (const Vector2D& point : points.subspan(done)) {
        box = box.Including(point);
        zero += 0 * point;
    }
    return zero == Vector2D{} ? box : Rect{-Vector2D{MM::Infinity, MM::Infinity}, {MM::Infinity, MM::Infinity}};
}

}  // namespace rostrum::paths
