#include <rostrum/scene/Collider.h>
#include <rostrum/scene/Scene.h>

#include <tuple>

#include "Terrain.h"

namespace rostrum::test {
namespace {

Collider& AddAnyCollider(Scene& scene, Random& random) {
    const GameObject object = scene.Create(random.Inside(Rect{}.Grown(12)));
    object.SetRotation(random.Between(-180, 180));
    const double scale = random.Between(0.5, 2);
    object.SetScale({scale, random.Below(3) == 0 ? random.Between(0.5, 2) : -scale});
    const Vector2D centre = random.Inside(Rect{}.Grown(3)), size = random.Inside({{3, 3}, {12, 12}});
    return random.Below(2) == 0 ? object.Add<Collider>(size.X / 2, centre)
                                : object.Add<Collider>(Rect::FromCentre(centre, size));
}

/// The oracle: looks for a point of a fine grid over one shape that lies in both.
bool ShareAPoint(const Collider& a, const Collider& b) {
    const Matrix3x3 bFromA = *ToPlane(b.GetOwner().GetWorldMatrix()).Inverse() * ToPlane(a.GetOwner().GetWorldMatrix());
    const Rect box = a.GetBounds();
    for (int i = 0; i <= 50; ++i)
        for (int j = 0; j <= 50; ++j) {
            const Vector2D point{MM::Lerp(box.Min.X, box.Max.X, i / 50.0), MM::Lerp(box.Min.Y, box.Max.Y, j / 50.0)};
            if (a.Contains(point) && b.Contains(bFromA * point)) return true;
        }
    return false;
}

}  // namespace

TEST(Collider, AgreesWithSampledPointsAndItsPushJustPartsThem) {
    Random random(12);
    Scene scene;
    int overlaps = 0;
    for (int i = 0; i < 300; ++i) {
        const Collider &a = AddAnyCollider(scene, random), &b = AddAnyCollider(scene, random);
        const auto push = a.GetPushOutOf(b);
        ASSERT_EQ(b.Overlaps(a), push.has_value());
        if (push) {
            ++overlaps;
            a.GetOwner().AddPosition(*push - 0.7 * push->Normalized());
            ASSERT_TRUE(ShareAPoint(a, b) || ShareAPoint(b, a)) << i;
            a.GetOwner().AddPosition(0.7 * push->Normalized());
        }
        a.GetOwner().SetScale(0.99 * a.GetOwner().GetTransform().GetScale());
        a.GetOwner().AddPosition(0.2 * push.value_or(Vector2D()).Normalized());
        ASSERT_FALSE(ShareAPoint(a, b)) << i;
    }
    EXPECT_GT(overlaps, 60);
    EXPECT_LT(overlaps, 240);
}

TEST(Collider, GivesTheKnownPushes) {
    Scene scene;
    const Vector2D away{7e11, 0};
    const Collider& box = scene.Create(away).Add<Collider>(Rect{{-10, -10}, {10, 10}});
    const Collider& ball = scene.Create(away + Vector2D(13, 14)).Add<Collider>(10);
    EXPECT_TRUE(IsNear(ball.GetPushOutOf(box).value(), {3, 4}, 1e-12)) << "off the corner";
    EXPECT_EQ(ball.GetPushOutOf(scene.Create(away + Vector2D(13, 14)).Add<Collider>(1)).value().Length(), 11);
    ball.GetOwner().SetPosition(away + Vector2D(20, 0));
    EXPECT_FALSE(ball.Overlaps(box)) << "touching is not overlapping";
}

TEST(Collider, FindsContactsByLayerAndTheyMayBeDestroyed) {
    Scene scene;
    Collider& probe = scene.Create().Add<Collider>(5);
    const auto add = [&](Vector2D position, int layer) {
        return scene.Create(position, layer).Add<Collider>(1).GetOwner();
    };
    const GameObject first = add({3, 0}, 1), second = add({0, -4}, 1);
    add({5, 5}, 1);
    add({}, 2);
    add({}, 1).SetActive(false);
    std::vector<GameObject> met;
    for (const Contact& contact : probe.FindContacts(LayerBit(0) | LayerBit(1))) {
        met.push_back(contact.Other);
        contact.Other.Destroy();
        probe.GetOwner().Destroy();
    }
    EXPECT_EQ(met, (std::vector{first, second}));
    EXPECT_TRUE(probe.FindContacts().empty());
}

TEST(Collider, SlidesAlongAWallOfTilesAndStopsInItsCorner) {
    Scene scene;
    for (int i = 0; i < 10; ++i)
        for (const Vector2D place : {Vector2D(16 * i, -8), Vector2D(108, 16 * i)})
            scene.Create(place).Add<Collider>(Rect{}.Grown(8));
    Collider& ball = scene.Create({0, 5}).Add<Collider>(5);
    for (int step = 1; step <= 100; ++step) {
        ball.GetOwner().AddPosition({1.3, -2});
        ASSERT_TRUE(ball.PushOutOf(AllLayers));
        ASSERT_TRUE(IsNear(ball.GetOwner().GetPosition(), {std::min(1.3 * step, 95.0), 5})) << step;
    }
}

TEST(Collider, IsLiftedStraightOutOfAFloorOfTiles) {
    Scene scene;
    for (int i = 0; i < 20; ++i) scene.Create({16 * (i / 2), -8 - 16 * (i % 2)}).Add<Collider>(Rect{}.Grown(8));
    Collider& body = scene.Create().Add<Collider>(Rect{{-5, 0}, {5, 19}});
    for (int x = 64; x <= 80; ++x)
        for (const double depth : {0.5, 4.0, 8.0, 12.0, 18.0}) {
            body.GetOwner().SetPosition(Vector2D(x, -depth));
            ASSERT_TRUE(body.PushOutOf(AllLayers));
            ASSERT_TRUE(IsNear(body.GetOwner().GetPosition(), {x, 0})) << depth;
        }
}

TEST(Collider, MovesThroughCollidersAndPlacedMapsOnItsLayers) {
    Scene scene;
    const GameObject map = scene.Create({100, 0}, 1);
    map.Add<TileCollider>(Terrain::FromRows({"####"}).Map);
    map.SetRotation(-90);
    map.SetScale(2);  // a wall from x = 68 to 100, and y = -128 to 0
    const GameObject ball = scene.Create({0, -100}, 1).Add<Collider>(10).GetOwner();
    scene.Create({0, -50}, 2).Add<Collider>(Rect{{-20, -1}, {20, 0}}).IsOneWay = true;
    Collider& body = scene.Create({0, -20}).Add<Collider>(Rect{{-5, 0}, {5, 19}});
    body.GetOwner().CreateChild({9, 0}).Add<Collider>(3);

    EXPECT_TRUE(IsNear(body.Move({0, -1e6}, AllLayers).Motion, {0, -30}));
    EXPECT_FALSE(body.IsInAir());
    const MoveResult fall = body.Move({0, -1e6}, LayerBit(1));
    EXPECT_EQ(fall.Floor.value().Object, ball);
    const MoveResult run = body.Move({1e6, 0}, AllLayers);
    EXPECT_EQ(run.Wall.value().Object, map);
    EXPECT_TRUE(IsNear(body.GetOwner().GetPosition(), {63, -90}));
    EXPECT_TRUE(body.IsInAir());

    EXPECT_EQ(scene.CastRay({63, -85}, {200, -85}).value().Object, body.GetOwner());
    EXPECT_TRUE(IsNear(scene.CastRay({63, -85}, {200, -85}, AllLayers, body.GetOwner()).value().Point, {68, -85}));
    ball.SetLayer(9);
    EXPECT_EQ(scene.CastRay({-50, -100}, {50, -100}, LayerBit(9)).value().Object, ball);
    map.Destroy();
    scene.Update({}, 1);
    EXPECT_FALSE(scene.Move({{80, 9}, {90, 19}}, {0, -500}).First);
}

// Each crate has a lane of its own, so what a ray down that lane should meet is plain.
TEST(Collider, RaysSeeEveryChangeWheneverTheSceneIsRefreshed) {
    Random random(4);
    Scene scene;
    const GameObject carrier = scene.Create();
    std::array<GameObject, 8> crates;
    for (int round = 0; round < 20'000; ++round) {
        const int lane = random.Below(8);
        GameObject& crate = crates[lane];
        if (!crate) crate = scene.Create({100 * lane, 0}, random.Below(3));
        const Collider* collider = crate.Find<Collider>();
        switch (random.Below(8)) {
            case 0: crate.Destroy(); break;
            case 1: crate.SetLayer(random.Below(3)); break;
            case 2: crate.SetActive(random.Below(4) != 0); break;
            case 3: crate.SetParent(random.Below(2) == 0 ? carrier : GameObject()); break;
            case 4: carrier.SetPosition(Vector2D(0, random.Below(400))); break;
            case 5: crate.SetPosition(Vector2D(100 * lane, random.Below(400))); break;
            default:
                if (collider == nullptr)
                    crate.Add<Collider>(Rect{}.Grown(5));
                else if (random.Below(4) == 0)
                    crate.Remove(*collider);
        }
        if (random.Below(20) == 0) std::ignore = scene.FindIn({});

        const GameObject asked = crates[random.Below(8)];
        if (!asked) continue;
        const auto layers = static_cast<LayerMask>(random.Below(8));
        const bool isSolid =
            asked.IsActive() && asked.Find<Collider>() != nullptr && (layers & LayerBit(asked.GetLayer())) != 0;
        const Vector2D place = asked.GetWorldPosition();
        ASSERT_EQ(scene.CastRay(place + Vector2D(0, 9), place, layers).has_value(), isSolid) << round;
    }
}

TEST(Collider, MeetsAMapWhereItsObjectHasMovedIt) {
    Scene scene;
    const GameObject map = scene.Create({1000.5, 40}).Add<TileCollider>(Terrain::FromRows({"#/"}).Map).GetOwner();
    EXPECT_TRUE(IsNear(scene.CastRay({1020.5, 99}, {1020.5, 0}).value().Point, {1020.5, 28}));
    map.AddPosition(Vector2D(-1000, 0));
    EXPECT_TRUE(IsNear(scene.Move({{0, 50}, {4, 60}}, {0, -99}).Motion, {0, -10}));
}

TEST(Collider, IsNotPushedByWhatItCarries) {
    Scene scene;
    const GameObject knight = scene.Create();
    Collider& body = knight.Add<Collider>(5);
    knight.CreateChild().CreateChild({2, 0}).Add<Collider>(4);
    EXPECT_EQ(body.FindContacts().size(), 1);
    EXPECT_FALSE(body.PushOutOf(AllLayers));
    EXPECT_EQ(knight.GetPosition(), Vector2D(0, 0));

    scene.Create({0, -12}).Add<Collider>(Rect{}.Grown(8));
    EXPECT_TRUE(body.PushOutOf(AllLayers));
    EXPECT_TRUE(IsNear(knight.GetPosition(), {0, 1}));
}

}  // namespace rostrum::test
