// The built-in world's pixel art. The sun is in the north-west.
#pragma once

#include <rostrum/image/Image.h>

namespace rostrum::viewer::art {

/// `seed` varies the shape.
[[nodiscard]] Image MakeTree(Color leaves, int seed);
[[nodiscard]] Image MakePine(int seed);
[[nodiscard]] Image MakeCloud(int seed);
[[nodiscard]] Image MakeRock(int seed);
[[nodiscard]] Image MakeHouse(Color roof, bool tall);
[[nodiscard]] Image MakeLighthouse();
[[nodiscard]] Image MakeWindmill();
[[nodiscard]] Image MakeSails();
[[nodiscard]] Image MakePier();
[[nodiscard]] Image MakeBoat(Color stripe);
[[nodiscard]] Image MakeSheep();
[[nodiscard]] Image MakeBalloon(Color stripe);

/// A picture of something that stands on its bottom edge, widened on both sides to hold its shadow.
[[nodiscard]] Image AddShadow(const Image& picture);

}  // namespace rostrum::viewer::art
