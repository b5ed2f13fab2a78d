// Three distances should be whole pixels, and any two of them fix the third:
//
//     the target on the screen  =  the world's origin on the screen  +  the target in the world
//
// Rounding two and adding them makes the third flicker whenever it should be still, and each of the three is still at
// some time: while the camera follows, while it rests at a limit, and while the target stands. So no fixed choice of
// two will do. Of the few roundings that keep all three within a pixel, this takes one in which each of them has moved
// only as it truly has, and then the nearest. If one true distance has passed a whole number, another must have moved
// to make up for it, so there always is such a rounding.
#include <rostrum/camera/PixelSnap.h>

#include <cmath>

#include "camera/WholePixels.h"

namespace rostrum {
namespace {

/// In pixels. Less is a rounding error.
constexpr double LeastMove = 1e-6;

/// 1 if a rounded distance has changed while the exact one has stood still, or gone the other way.
int CountFlicker(double wholeChange, double exactChange) {
    return wholeChange != 0 && std::copysign(1.0, wholeChange) * exactChange < LeastMove ? 1 : 0;
}

}  // namespace

SnappedView PixelSnap::Update(const Camera2D& camera, Vector2D target, const Viewport& viewport) {
    const Vector2D world = camera.WorldToScreen({}, viewport);
    const Vector2D shown = camera.WorldToScreen(target, viewport);
    if (!world.IsFinite() || !shown.IsFinite() || !(viewport.Scale > 0)) return {camera, target};
    m_across = Round({world.X, shown.X}, m_across);
    m_down = Round({world.Y, shown.Y}, m_down);

    Camera2D view = camera;
    view.Drag(Vector2D{m_across->Whole.World, m_down->Whole.World} - world, viewport);
    return {view, view.ScreenToWorld({m_across->Whole.Target, m_down->Whole.Target}, viewport)};
}

PixelSnap::Axis PixelSnap::Round(Places exact, const std::optional<Axis>& before) {
    const auto countFlickers = [&](Places whole) {
        if (!before) return 0;
        const Places moved{whole.World - before->Whole.World, whole.Target - before->Whole.Target};
        const Places truly{exact.World - before->Exact.World, exact.Target - before->Exact.Target};
        return CountFlicker(moved.World, truly.World) + CountFlicker(moved.Target, truly.Target) +
               CountFlicker(moved.Target - moved.World, truly.Target - truly.World);
    };
    const Places nearest{RoundToPixel(exact.World), RoundToPixel(exact.Target)};
    Places best = nearest;
    int fewest = countFlickers(nearest);
    for (const double targetStep : {0, -1, 1}) {
        for (const double worldStep : {0, -1, 1}) {
            const Places whole{nearest.World + worldStep, nearest.Target + targetStep};
            const Places error{whole.World - exact.World, whole.Target - exact.Target};
            const double worst = std::fmax(std::fmax(std::abs(error.World), std::abs(error.Target)),
                                           std::abs(error.Target - error.World));
            if (worst > 1 - LeastMove || countFlickers(whole) >= fewest) continue;
            best = whole;
            fewest = countFlickers(whole);
        }
    }
    return {exact, best};
}

}  // namespace rostrum
