#pragma once

#include <rostrum/rostrum.h>

namespace game {
using namespace rostrum;

/// The pictures on the sprite sheet.
struct Art {
    explicit Art(const Image& sheet);

    Animation Standing;
    Animation Walking;
    Animation Slime;
    Animation Bat;
    Animation Burst;
    Texture Missile;
    Texture Heart;
    Texture Tree;
};

}  // namespace game
