// What there is to say about a file, as one tree: info --json prints it for scripts, and a panel shows it to people.
#pragma once

#include <rostrum/tilemap/TileWorld.h>

#include <nlohmann/json.hpp>

#include "Row.h"
#include "View.h"

namespace rostrum::viewer {

/// A whole number is written without a fraction.
[[nodiscard]] Facts ToFacts(double number);
[[nodiscard]] Facts ToFacts(Vector2D point);
[[nodiscard]] Facts ToFacts(const Rect& box);
[[nodiscard]] Facts ToFacts(const Properties& properties);

[[nodiscard]] const char* GetOrientationName(const MapGrid& grid);

/// All of a map that lies at `origin`. `withTiles` adds what its tilesets say about single tiles.
[[nodiscard]] Facts GetMapFacts(const TileMap& map, Vector2D origin, bool withTiles);
[[nodiscard]] Facts GetHitFacts(const TileMap& map, Vector2D origin, const MapHit& hit);

[[nodiscard]] std::string ToJson(const Facts& facts);
/// A row for each fact that is not empty.
[[nodiscard]] std::vector<Row> ToRows(const Facts& facts);

}  // namespace rostrum::viewer
