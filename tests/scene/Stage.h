#pragma once

#include <rostrum/render/Renderer.h>
#include <rostrum/scene/Camera.h>
#include <rostrum/scene/Scene.h>
#include <rostrum/scene/Shape.h>

#include "support/Support.h"

namespace rostrum::test {

/// A scene, and a small screen to look at it on. The world's origin is at pixel (100, 60).
class Stage : public testing::Test {
public:
    static constexpr Viewport Screen{200, 120};

    Image Shoot() {
        Sheet.Clear(colors::Black);
        World.Draw(Sheet);
        return Painter.Render(Sheet);
    }

    GameObject AddSquare(Vector2D position, Color color, int layer = 0, double side = 20) {
        return World.Create(position, layer).Add<Shape>(Rect::FromCentre({}, {side, side}), color).GetOwner();
    }

    Scene World;
    Canvas Sheet{Screen};
    Renderer Painter{{.Threads = 1}};
};

}  // namespace rostrum::test
