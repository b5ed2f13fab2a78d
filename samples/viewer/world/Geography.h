// Where things are in the built-in world. Points are in cells from the middle of the map, +Y north.
// Each function says how many cells deep inside its kind of ground a point is, and is negative outside.
#pragma once

#include <rostrum/math/Vector2D.h>

namespace rostrum::viewer::geography {

inline constexpr int Columns = 112;
inline constexpr int Rows = 72;
inline constexpr int CellSide = 16;

[[nodiscard]] constexpr Vector2D ToWorld(Vector2D point) {
    return CellSide * (point + Vector2D{Columns / 2, -Rows / 2});
}

[[nodiscard]] double GetLand(Vector2D point);
[[nodiscard]] double GetGrass(Vector2D point);
[[nodiscard]] double GetWoods(Vector2D point);
[[nodiscard]] double GetHill(Vector2D point);
[[nodiscard]] double GetPeak(Vector2D point);
[[nodiscard]] double GetLake(Vector2D point);
[[nodiscard]] double GetRoad(Vector2D point);
[[nodiscard]] double GetWheat(Vector2D point);
[[nodiscard]] double GetLavender(Vector2D point);

/// How far north the hill's and the peak's tops are drawn, in world units, to show their cliffs.
inline constexpr double HillRise = 13;
inline constexpr double PeakRise = 28;

inline constexpr Vector2D Lighthouse{17.5, -9.6};
inline constexpr Vector2D Pier{-0.5, -1.9};
inline constexpr Vector2D Windmills[] = {{10.4, 7.2}, {17, 1.4}};
inline constexpr Vector2D Houses[] = {{-2.6, 2.4}, {1.7, 2.6},  {4.1, 2.2}, {-5.0, 1.2},  {-7.4, -0.4},
                                      {1.9, 5.2},  {-2.4, 5.0}, {4.6, 4.9}, {6.6, 1.3},   {-9.4, -3.0},
                                      {8.9, -1.6}, {1.2, 7.9},  {4, 8},     {-33.5, -17}, {35, 17}};

}  // namespace rostrum::viewer::geography
