// What it takes to move a box, or to cast a ray, through tile maps and colliders. See Collider::Move, Scene::Move and
// TileCollider::Move. This is geometry: speeds, gravity and bounces are yours.
#pragma once

#include <rostrum/scene/GameObject.h>
#include <rostrum/tilemap/MapGrid.h>
#include <rostrum/tilemap/MapObject.h>

#include <optional>

namespace rostrum {

/// A part of a tile map.
struct MapPart {
    int Layer = -1;   ///< -1 for what is no part of a map.
    Cell Place = {};  ///< These two are for a layer of tiles.
    TileId Tile = 0;
    int ObjectId = 0;  ///< For a layer of objects.
};

/// A surface that a box or a ray has met.
struct Hit {
    Vector2D Normal;    ///< Out of the surface, of length 1.
    Vector2D Point;     ///< Where the ray, or the centre of the box, then was.
    GameObject Object;  ///< The collider's. Not valid for a TileCollider that is in no scene.
    MapPart InMap;
};

struct MoveOptions {
    /// The steepest slope that is a floor, as its rise over its run. On a floor the box keeps its speed across, does
    /// not slip, and stays down when it goes downhill. Steeper ones it cannot climb. For a view from above, set it to
    /// 0: every surface then just turns the motion aside.
    double SteepestFloor = 1.25;
    /// Passes through one-way platforms from above too.
    bool DropThrough = false;
    /// The highest ledge that a box on a floor walks up or down, such as where two shapes drawn by hand do not quite
    /// meet. Unless set, it is an eighth of the box's height. With a SteepestFloor of 0 there are no steps.
    std::optional<double> StepHeight = std::nullopt;
};

struct MoveResult {
    Vector2D Motion;             ///< How far the box went.
    std::optional<Hit> First;    ///< The first surface that turned it aside.
    std::optional<Hit> Floor;    ///< What it stands on at the end. Nothing, if it is on its way up.
    std::optional<Hit> Wall;     ///< The last that it met.
    std::optional<Hit> Ceiling;  ///< The last that it met. A ceiling is a floor upside down.
};

}  // namespace rostrum
