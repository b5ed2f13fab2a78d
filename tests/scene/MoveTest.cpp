// Boxes and rays through tile maps.
#include <fmt/format.h>
#include <rostrum/scene/Collider.h>
#include <rostrum/scene/Scene.h>

#include <ctime>

#include "Terrain.h"

namespace rostrum::test {
namespace {

constexpr Rect Field{{32, -352}, {352, -32}};
constexpr double NoArea = 1e-4;

/// A hero of 10 x 19 that stands on a point.
Rect Hero(Vector2D feet) { return MovedBy({{-5, 0}, {5, 19}}, feet); }

// Half of the rounds keep to whole numbers, which meet corners and seams exactly.
TEST(Move, NeverEndsInASolidAndStopsOnlyAtOne) {
    Random random(17);
    int hits = 0;
    for (int round = 0; round < 240; ++round) {
        const bool isWhole = round % 2 == 0;
        const auto pick = [&](const Rect& range) {
            const Vector2D point = random.Inside(range);
            return isWhole ? Vector2D(std::round(point.X), std::round(point.Y)) : point;
        };
        const Terrain terrain = StrewTerrain(random, !isWhole);
        const TileCollider walls(terrain.Map);
        const MoveOptions options{.SteepestFloor = round % 3 * 1.25};
        Rect box;
        do {
            box = Rect::FromCorner(pick(Field.Grown(-20)), pick({{1, 1}, {20, 20}}));
        } while (terrain.GetOverlap(box) > 0);

        for (int step = 0; step < 100; ++step) {
            const Vector2D motion = pick(Rect{}.Grown(step % 10 == 0 ? 1e5 : step % 3 == 0 ? 60 : 5));
            const MoveResult move = walls.Move(box, motion, options);
            const Vector2D free = move.First ? move.First->Point - box.GetCentre() : motion;
            for (int i = 1; i <= 12; ++i)
                ASSERT_LT(terrain.GetOverlap(MovedBy(box, free * i / 12)), NoArea) << round << ", " << step;
            if (move.First) {
                ++hits;
                // It may only clip a corner, or meet a side at a glancing angle.
                const auto isInside = [&](double further) {
                    return terrain.GetOverlap(MovedBy(box, free + further * motion.Normalized())) > 0;
                };
                ASSERT_TRUE(isInside(1e-4) || isInside(0.1)) << round << ", " << step;
                ASSERT_LT(Dot(move.First->Normal, motion), 0);
            } else if (!move.Floor) {
                ASSERT_TRUE(IsNear(move.Motion, motion, 1e-5)) << round << ", " << step;
            }
            box = MovedBy(box, move.Motion);
            ASSERT_LT(terrain.GetOverlap(box), NoArea) << round << ", " << step;
            ASSERT_TRUE(Field.Grown(26).Contains(box)) << "it went through the rim: " << round << ", " << step;
        }
    }
    EXPECT_GT(hits, 8000);
}

TEST(Move, NeverSnagsOnAFlatFloorWallOrCeiling) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const Vector2D offset = round % 2 == 0 ? Vector2D() : random.Inside(Rect{}.Grown(round * 1e4));
        const Terrain terrain({.Infinite = true}, {}, offset);
        const Vector2D into = Vector2D::FromAngle(90 * random.Below(4));
        const Vector2D along = into.Perpendicular();
        for (int i = -200; i <= 200; ++i) terrain.Map->SetTile(0, into.X == 0 ? Cell{i, 0} : Cell{0, i}, tiles::Block);
        const TileCollider walls(terrain.Map);
        Rect box = Rect::FromCentre(offset + Vector2D(8, -8) - 16 * into, {16, 16});
        for (int step = 0; step < 50; ++step) {
            const double run = step < 20 ? 8 * (random.Below(9) - 4) : random.Between(-90, 90);
            const double press = random.Below(3) * random.Between(0, 200);
            const MoveResult move = walls.Move(box, run * along + press * into, {.SteepestFloor = round % 3 * 1.25});
            ASSERT_TRUE(IsNear(move.Motion, run * along)) << round << ", " << step;
            ASSERT_EQ(move.Floor.has_value(), into.Y < 0);
            if (press > 0) {
                ASSERT_EQ(move.First.value().Normal, -into);
            }
            box = MovedBy(box, move.Motion);
        }
    }
}

TEST(Move, WalksOverHillsAtItsOwnSpeedAndNeverLeavesTheGround) {
    const TileCollider hills(Terrain::FromRows({"..................",  //
                                                "....../#`.........",  //
                                                "...../###`../`....",  //
                                                "..lh######`/##`...",  //
                                                "##################"})
                                 .Map);
    for (const double speed : {0.37, 1.0, 2.0, 7.3, 15.0}) {
        Vector2D feet{8, -64};
        double highest = feet.Y;
        for (const double way : {1, -1}) {
            for (int step = 0; step < static_cast<int>(260 / speed); ++step) {
                const MoveResult move = hills.Move(Hero(feet), {way * speed, -0.2});
                ASSERT_NEAR(move.Motion.X, way * speed, 1e-6) << speed << " at " << feet.X;
                ASSERT_TRUE(move.Floor && !move.Wall) << speed << " at " << feet.X;
                feet += move.Motion;
                highest = std::max(highest, feet.Y);
            }
        }
        EXPECT_NEAR(highest, -16, 1e-6);
        EXPECT_TRUE(IsNear(feet, {8, -64}));
    }

    const MoveResult landing = hills.Move(Hero({83, 0}), {0, -500});
    EXPECT_TRUE(IsNear(landing.Motion, {0, -40})) << "it does not slip";
    EXPECT_TRUE(IsNear(landing.Floor.value().Normal, Vector2D::FromAngle(135)));
    EXPECT_EQ(landing.Floor->InMap.Place, (Cell{5, 2}));
    EXPECT_EQ(landing.Floor->InMap.Tile, tiles::Slope);
    EXPECT_TRUE(IsNear(hills.Move(Hero({83, 0}), {0, -44}, {.SteepestFloor = 0}).Motion, {-2, -42}));
}

TEST(Move, CannotClimbACliffNorStickToAStep) {
    const TileCollider walls(Terrain::FromRows({"#..c#", "#####"}).Map);
    const MoveResult blocked = walls.Move(Hero({40, -16}), {30, -1});
    EXPECT_TRUE(IsNear(blocked.Motion, {13, 0}));
    EXPECT_TRUE(blocked.Wall && blocked.Floor);
    const MoveResult off = walls.Move(Hero({10, 0}), {20, -1});
    EXPECT_TRUE(IsNear(off.Motion, {20, 0}));
    EXPECT_TRUE(off.First && !off.Floor);
}

// The slope is that of a real map. Its tip hovers over the floor, and its top overhangs the next cell.
TEST(Move, WalksOverShapesThatWereDrawnByHand) {
    const Terrain terrain = Terrain::FromRows({"........", "........", "########"});
    const auto slopeAt = [](Vector2D corner) {
        return MapObject{.Shape = ObjectShape::Polygon,
                         .Position = corner + Vector2D(0.4, -15.2),
                         .Points = {{0, 0}, {16, 15.2}, {15.2, -0.4}}};
    };
    const auto blockAt = [](Vector2D corner) { return MapObject{.Position = corner, .Size = {16, 16}}; };
    terrain.Map->AddLayer({.Name = "Hill",
                           .Kind = LayerKind::Objects,
                           .Objects = {slopeAt({32, -16}), blockAt({48, -16}), slopeAt({48, 0}), blockAt({64, 0}),
                                       blockAt({80, 1.5}), blockAt({96, 0}), blockAt({112, 3})}});
    const TileCollider hill(terrain.Map, {.Layers = {"Ground", "Hill"}});
    for (const double speed : {0.2, 1.0, 2.5, 10.0}) {
        Vector2D feet{5, -32};
        for (const double way : {1, -1}) {
            for (int step = 0; step < std::lround(100 / speed); ++step) {
                const MoveResult move = hill.Move(Hero(feet), {way * speed, step % 2 == 0 ? -0.2 : 0});
                ASSERT_NEAR(move.Motion.X, way * speed, 1e-6) << speed << " at " << feet.X;
                ASSERT_TRUE(move.Floor && !move.Wall) << speed << " at " << feet.X << " going " << way;
                feet += move.Motion;
            }
            EXPECT_NEAR(feet.Y, way > 0 ? 0 : -32, 1e-6);
        }
    }
    EXPECT_TRUE(hill.Move(Hero({105, 0}), {5, -1}).Wall) << "3 is more than an eighth of 19";
    EXPECT_TRUE(IsNear(hill.Move(Hero({105, 0}), {5, -1}, {.StepHeight = 4}).Motion, {5, 3}));
    EXPECT_TRUE(hill.Move(Hero({70, 0}), {9, -1}, {.StepHeight = 0}).Wall);
    EXPECT_TRUE(hill.Move(Hero({70, 0}), {9, 0}, {.SteepestFloor = 0}).Wall);
    EXPECT_TRUE(hill.Move(Hero({70, 1}), {9, 0}).Wall) << "it is in the air";
}

TEST(Move, AOneWayPlatformStopsOnlyWhatComesFromAbove) {
    const TileCollider plank(Terrain::FromRows({".==."}).Map);
    EXPECT_TRUE(IsNear(plank.Move(Hero({30, 10}), {0, -1e9}).Motion, {0, -10}, 1e-5));
    EXPECT_EQ(plank.Move(Hero({30, -40}), {0, 60}).Motion, Vector2D(0, 60));
    EXPECT_EQ(plank.Move(Hero({0, -9}), {70, 0}).Motion, Vector2D(70, 0));
    EXPECT_EQ(plank.Move(Hero({30, -1}), {0, -9}).Motion, Vector2D(0, -9));
    EXPECT_EQ(plank.Move(Hero({30, 0}), {0, -9}, {.DropThrough = true}).Motion, Vector2D(0, -9));
    EXPECT_TRUE(plank.CastRay({30, 9}, {30, -9}) && !plank.CastRay({30, -9}, {30, 9}));
}

TEST(Move, FreesABuriedBoxFollowsEditsAndIgnoresBadNumbers) {
    const Terrain terrain = Terrain::FromRows({"....", "####"});
    const TileCollider floor(terrain.Map);
    EXPECT_TRUE(IsNear(floor.Move(Hero({32, -24}), {1, 0}).Motion, {1, 8}));
    EXPECT_TRUE(IsNear(floor.Move({{32, 0}, {32, 0}}, {0, -99}).Motion, {0, -16}, 1e-4)) << "a point, on a seam";
    EXPECT_EQ(floor.Move(Hero({9, 9}), {NAN, 1}).Motion, Vector2D());
    EXPECT_EQ(floor.Move(Rect::Empty(), {1, 1}).Motion, Vector2D());
    EXPECT_FALSE(floor.Move(Hero({9, 9}), {1e300, 1e300}).First);

    terrain.Map->SetTile(0, {1, 1}, 0);
    EXPECT_EQ(floor.Move(Hero({24, 0}), {0, -99}).Motion, Vector2D(0, -99));
    *terrain.Map = std::move(*Terrain::FromRows({"####"}).Map);
    EXPECT_TRUE(IsNear(floor.Move(Hero({24, 5}), {0, -99}).Motion, {0, -5}));
    EXPECT_NE(GetError([&] { TileCollider(terrain.Map, {.Layers = {"Gound"}}); }).find("\"Gound\""), std::string::npos);
}

TEST(Move, TakesWholeTilesShapesOrObjectsAsItIsTold) {
    const Terrain terrain = Terrain::FromRows({"#/.."});
    const MapObject line{.Id = 7, .Shape = ObjectShape::Polyline, .Position = {32, -8}, .Points = {{0, 0}, {16, 0}}};
    const MapObject ball{.Shape = ObjectShape::Ellipse, .Position = {48, -2}, .Size = {16, 8}};
    const int objects = terrain.Map->AddLayer({.Name = "Lines", .Kind = LayerKind::Objects, .Objects = {line, ball}});
    const auto getDepth = [&](double x, const TileColliderOptions& options) {
        const std::optional<Hit> hit = TileCollider(terrain.Map, options).CastRay({x, 9}, {x, -99});
        return hit ? std::round(-100 * hit->Point.Y) / 100 : -1;
    };
    EXPECT_EQ(getDepth(20, {}), 12);
    EXPECT_EQ(getDepth(20, {.Part = SolidPart::Whole}), 0);
    EXPECT_EQ(getDepth(8, {.Part = SolidPart::Shapes}), -1);
    EXPECT_EQ(getDepth(8, {.Class = "water"}), -1);
    EXPECT_EQ(getDepth(40, {}), -1);
    EXPECT_EQ(getDepth(56, {.Layers = {"Lines"}}), 2);

    const TileCollider lines(terrain.Map, {.Layers = {"Lines"}});
    terrain.Map->GetLayer(objects).Offset = {0, 3};
    const MoveResult move = lines.Move(Hero({40, 0}), {0, -99});
    EXPECT_TRUE(IsNear(move.Motion, {0, -5}));
    EXPECT_EQ(move.Floor.value().InMap.ObjectId, 7);
}

TEST(CastRay, StopsWhereTheFirstSolidBegins) {
    Random random(3);
    const auto dot = [](Vector2D point) { return Rect{point, point}.Grown(1e-3); };
    for (int round = 0; round < 1500; round += 50) {
        const Terrain terrain = StrewTerrain(random, true);
        const TileCollider walls(terrain.Map);
        for (int i = 0; i < 50; ++i) {
            const Vector2D from = random.Inside(Field), way = Vector2D::FromAngle(random.Between(0, 360));
            const Hit hit = walls.CastRay(from, from + 1e7 * way).value();
            ASSERT_GT(terrain.GetOverlap(dot(hit.Point)), 0);
            if (hit.Point == from) continue;
            for (int step = 0; step < 4 * Distance(from, hit.Point) - 1; ++step)
                ASSERT_LT(terrain.GetOverlap(dot(from + step * way / 4)), 3.9e-6) << round + i;
            ASSERT_LT(Dot(hit.Normal, way), 0);
        }
    }
    const TileCollider floor(Terrain::FromRows({"####"}).Map);
    EXPECT_EQ(floor.CastRay({32, 5}, {32, -50}).value().Normal, Vector2D(0, 1)) << "down a seam";
    EXPECT_FALSE(floor.CastRay({-5, 0}, {99, 0})) << "along the top";
    EXPECT_FALSE(floor.CastRay({5, 0}, {9, 9})) << "away from it";
}

TEST(CastRay, FindsTheCellsOfEveryKindOfGrid) {
    Random random(8);
    for (int round = 0; round < 16; ++round) {
        const Terrain terrain({.Columns = 6,
                               .Rows = 6,
                               .Orientation = static_cast<MapOrientation>(round % 4),
                               .StaggerColumns = round % 4 > 1 && (round & 4) != 0,
                               .StaggerEven = (round & 8) != 0,
                               .HexSide = round % 4 == 3 ? 8 : 0});
        for (int i = 0; i < 20; ++i) terrain.Map->SetTile(0, {random.Below(6), random.Below(6)}, tiles::Block);
        const TileCollider walls(terrain.Map);
        for (int i = 0; i < 200; ++i) {
            const Vector2D point = random.Inside(terrain.Map->GetCellBounds().Grown(9));
            const Cell cell = terrain.Map->WorldToCell(point);
            const std::optional<Hit> hit = walls.CastRay(point, point + Vector2D(1e-6, 0));
            ASSERT_EQ(hit.has_value(), terrain.Map->GetTile(0, cell) != 0) << round;
            ASSERT_TRUE(!hit || hit->InMap.Place == cell) << round;
        }
    }
}

TEST(MapGeometry, GivesTheCellsBoxAndTheShapesOfAFlippedTile) {
    const Terrain terrain({.Infinite = true}, {1, 2}, {100, 0});
    EXPECT_TRUE(terrain.Map->GetCellBounds().IsEmpty());
    terrain.Map->SetTile(0, {-2, 3}, tiles::LowSlope | flips::Diagonal);
    terrain.Map->SetTile(0, {4, 5}, tiles::Block);
    EXPECT_EQ(terrain.Map->GetCellBounds(), (Rect{{-32, -96}, {80, -48}}));
    EXPECT_EQ(terrain.Map->GetCollisionShapes(0, {-2, 3}).GetBounds(), (Rect{{77, -62}, {85, -46}}));
    EXPECT_TRUE(terrain.Map->GetCollisionShapes(0, {4, 5}).IsEmpty());
}

// It also prints the figures that the manual gives.
TEST(Move, TenThousandMoversKeepTheirFootingOnAHugeMap) {
    constexpr int Side = 4096, Steps = 60;
    const Terrain terrain({.Columns = Side, .Rows = Side});
    std::vector<TileId> floor(Side, tiles::Block), bumps(Side);
    for (int x = 4; x < Side; x += 16) {
        bumps[x] = tiles::Slope;
        bumps[x + 1] = tiles::Slope | flips::Horizontal;
    }
    for (int y = 7; y < Side; y += 8) {
        terrain.Map->SetTiles(0, {0, y}, Side, floor);
        terrain.Map->SetTiles(0, {0, y - 1}, Side, bumps);
    }
    Scene scene;
    const TileCollider& walls = scene.Create().Add<TileCollider>(terrain.Map);
    Random random(1);
    const auto pickPlace = [&] { return Vector2D(random.Between(200, 65000), -96 - 128 * random.Below(Side / 8)); };
    std::vector<Rect> boxes(10'000);
    std::vector<Collider*> bodies;
    for (Rect& box : boxes) {
        const Vector2D feet = pickPlace();
        box = Hero(feet);
        bodies.push_back(&scene.Create(feet, 1).Add<Collider>(Hero({})));
    }

    const auto walk = [&](std::string_view name, const auto& moveOne) {
        int standing = 0;
        std::vector<double> times;
        for (int step = 0; step < Steps; ++step) {
            const std::clock_t start = std::clock();
            standing = 0;
            for (std::size_t i = 0; i < boxes.size(); ++i) standing += moveOne(i).Floor ? 1 : 0;
            times.push_back(1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        std::ranges::sort(times);
        fmt::print("10,000 x {}: {:.2f} ms, the median of {} steps\n", name, times[Steps / 2], Steps);
        return standing;
    };
    const Vector2D motion{1.7, -2};
    const auto moveBox = [&](std::size_t i) {
        const MoveResult move = walls.Move(boxes[i], motion);
        boxes[i] = MovedBy(boxes[i], move.Motion);
        return move;
    };
    LayerMask layers = LayerBit(0);
    const auto moveBody = [&](std::size_t i) { return bodies[i]->Move(motion, layers); };
    EXPECT_EQ(walk("TileCollider::Move", moveBox), 10'000);
    EXPECT_EQ(walk("Collider::Move", moveBody), 10'000);

    // From here on a few start inside something, are lifted onto it, and walk off it.
    for (int i = 0; i < 1000; ++i) scene.Create(pickPlace()).Add<Collider>(Rect{{-8, -16}, {8, 0}});
    EXPECT_GT(walk("the same among 1,000 crates", moveBody), 9'950);
    layers = AllLayers;
    EXPECT_GT(walk("the same, and each other", moveBody), 9'950);
    EXPECT_NEAR(walls.Move(Hero({8, -112}), {60'000, -1}).Motion.X, 60'000, 1e-5);
}

}  // namespace
}  // namespace rostrum::test
