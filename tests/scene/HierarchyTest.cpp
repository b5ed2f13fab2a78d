// Objects, their handles, their transforms and their scripts.
#include <rostrum/scene/Scene.h>
#include <rostrum/scene/Script.h>

#include <Eigen/Geometry>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

bool Mentions(const std::string& message, std::string_view words) { return message.find(words) != std::string::npos; }

/// An object beside a plain record of what it should be.
struct Twin {
    GameObject Object;
    int Parent = -1;
    Eigen::Affine3d Local = Eigen::Affine3d::Identity();
    bool On = true;
    bool Destroyed = false;
};

/// Whether `test` holds for a twin or for any of its ancestors.
template <class Test>
bool AnyAbove(const std::vector<Twin>& twins, int index, const Test& test) {
    return index >= 0 && (test(index) || AnyAbove(twins, twins[index].Parent, test));
}

Eigen::Affine3d GetExpectedWorld(const std::vector<Twin>& twins, int index) {
    return index < 0 ? Eigen::Affine3d::Identity() : GetExpectedWorld(twins, twins[index].Parent) * twins[index].Local;
}

/// Half of the turns are in the plane, and half in space.
void PlaceAtRandom(Twin& twin, Random& random) {
    const auto any = [&](double min, double max) { return Vector3D{random.Inside({{min, min}, {max, max}}), max}; };
    const bool flat = random.Below(2) == 0;
    const Vector3D place = any(-9, 9), scale = any(0.5, 1.5), axis = flat ? Vector3D{0, 0, 1} : any(-1, 1);
    const double degrees = random.Between(-400, 400);
    twin.Object.SetPosition(place);
    twin.Object.SetScale(scale);
    if (flat)
        twin.Object.SetRotation(degrees);
    else
        twin.Object.SetRotation(Quaternion::FromAxisAngle(axis, degrees));
    twin.Local.fromPositionOrientationScale(
        Eigen::Vector3d(place.X, place.Y, place.Z),
        Eigen::AngleAxisd(degrees * std::numbers::pi / 180, Eigen::Vector3d(axis.X, axis.Y, axis.Z).normalized()),
        Eigen::Vector3d(scale.X, scale.Y, scale.Z));
}

class Diary : public Script {
public:
    Diary(std::string& log, char name) : m_log(log), m_name(name) {}
    ~Diary() override { m_log += {'~', m_name}; }
    void Start() override { m_log += {'S', m_name}; }
    void Update(const Input& /*input*/, double /*deltaSeconds*/) override { m_log += {'U', m_name}; }
    void LateUpdate(const Input& /*input*/, double /*deltaSeconds*/) override { m_log += {'L', m_name}; }

private:
    std::string& m_log;
    char m_name;
};

/// Takes another object with it.
class Keeper : public Component {
public:
    explicit Keeper(GameObject kept) : m_kept(kept) {}
    ~Keeper() override { m_kept.Destroy(); }

private:
    GameObject m_kept;
};

}  // namespace

TEST(Hierarchy, AWholeTransformCanBeHandedOn) {
    Scene scene;
    const GameObject first = scene.Create({3, 4}), second = scene.Create();
    first.SetScale(Vector3D{2, 3, 4});
    const GameObject child = second.CreateChild({1, 1});
    EXPECT_EQ(child.GetWorldPosition(), Vector2D(1, 1));
    second.SetTransform(first.GetTransform());
    EXPECT_EQ(second.GetTransform().GetScale3D(), Vector3D(2, 3, 4));
    EXPECT_EQ(child.GetWorldPosition(), Vector2D(5, 7));
}

TEST(Hierarchy, AgreesWithAPlainTreeThroughRandomEdits) {
    Scene scene;
    Random random(10);
    std::vector<Twin> twins;
    const auto isGone = [&](int index) { return AnyAbove(twins, index, [&](int i) { return twins[i].Destroyed; }); };
    const auto anyRecent = [&] { return static_cast<int>(twins.size()) - 1 - random.Below(30); };
    for (int step = 0; step < 6000; ++step) {
        if (step < 30 || step % 12 == 0) twins.push_back({scene.Create()});
        if (step < 30) continue;
        const int a = anyRecent(), b = anyRecent(), action = random.Below(100);
        Twin& twin = twins[a];
        ASSERT_EQ(twin.Object.IsValid(), !isGone(a));
        if (isGone(a) || isGone(b)) continue;

        if (action < 30) {
            PlaceAtRandom(twin, random);
        } else if (action < 60) {
            const bool cycle = AnyAbove(twins, b, [&](int i) { return i == a; });
            ASSERT_EQ(Mentions(GetError([&] { twin.Object.SetParent(twins[b].Object); }), "cycle"), cycle);
            if (!cycle) twin.Parent = b;
        } else if (action < 70) {
            twin.Object.SetParent({});
            twin.Parent = -1;
        } else if (action < 80) {
            twin.Object.SetActive(twin.On = !twin.On);
        } else if (action < 82) {
            twin.Object.Destroy();
            twin.Destroyed = true;
            continue;
        } else if (action < 85) {
            ASSERT_TRUE(scene.FindIn({}).empty());
        }
        const Matrix4x4 world = twins[b].Object.GetWorldMatrix();
        const Eigen::Matrix4d expected = GetExpectedWorld(twins, b).matrix();
        for (int i = 0; i < 16; ++i) ASSERT_NEAR(world(i / 4, i % 4), expected(i / 4, i % 4), 1e-9) << step;
        ASSERT_EQ(twins[b].Object.IsActive(), !AnyAbove(twins, b, [&](int i) { return !twins[i].On; }));
    }
    EXPECT_EQ(scene.GetObjectCount(), std::ranges::count_if(twins, &GameObject::IsValid, &Twin::Object));
}

TEST(Hierarchy, QuarterTurnsAreExactFarFromTheOrigin) {
    Scene scene;
    const GameObject parent = scene.Create({7e11, -3e11}), child = parent.CreateChild({0.125, 0});
    parent.SetRotation(450);
    child.SetRotation(-270);
    EXPECT_EQ(ToPlane(child.GetWorldMatrix()), (Matrix3x3{{-1, 0, 7e11}, {0, -1, -3e11 + 0.125}, {0, 0, 1}}));
    EXPECT_EQ(parent.GetRotation(), 90);
    EXPECT_EQ(child.GetWorldRotation(), -180);
}

TEST(Hierarchy, WorldSettersUndoAnyParent) {
    Scene scene;
    const GameObject parent = scene.Create({50, 60}), child = parent.CreateChild();
    parent.SetRotation(33);
    parent.SetScale({-2, 0.5});
    for (const double flip : {1, -1}) {
        child.SetScale({1, flip});
        child.SetWorldPosition({7, 8});
        child.SetWorldRotation(-100);
        EXPECT_TRUE(IsNear(child.GetWorldPosition(), {7, 8}));
        EXPECT_NEAR(child.GetWorldRotation(), -100, 1e-9);
    }
}

TEST(Transform, IgnoresNumbersThatAreNotFinite) {
    Transform transform;
    transform.SetPosition({1, 2, 3});
    transform.SetPosition({4, 5});
    transform.SetPosition({MM::Infinity, 0});
    transform.SetScale(std::nan(""));
    transform.SetRotation(MM::Infinity);
    transform.SetRotation(Quaternion{std::nan("")});
    EXPECT_EQ(transform.GetMatrix(), Matrix4x4::Translation({4, 5, 3}));
}

TEST(Hierarchy, AChainOfAHundredThousandNeedsNoStack) {
    Scene scene;
    const GameObject root = scene.Create();
    GameObject leaf = root;
    for (int i = 0; i < 100'000; ++i) leaf = leaf.CreateChild({1, 0});
    root.SetRotation(90);
    EXPECT_EQ(leaf.GetWorldPosition(), Vector2D(0, 100'000));
    EXPECT_TRUE(Mentions(GetError([&] { root.SetParent(leaf); }), "cycle"));
    root.SetActive(false);
    EXPECT_FALSE(leaf.IsActive());
    root.Destroy();
    EXPECT_EQ(scene.GetObjectCount(), 0);
}

TEST(GameObject, AStaleHandleIsDetectedEvenWhenItsMemoryIsReused) {
    Scene scene, other;
    const GameObject old = scene.Create();
    old.Destroy();
    const GameObject young = scene.Create({1, 2});
    EXPECT_FALSE(old.IsValid());
    old.Destroy();
    EXPECT_TRUE(Mentions(GetError([&] { old.SetPosition({9, 9}); }), "destroyed"));
    EXPECT_TRUE(Mentions(GetError([&] { young.SetParent(old); }), "destroyed"));
    EXPECT_TRUE(Mentions(GetError([&] { GameObject().CreateChild(); }), "no object"));
    EXPECT_TRUE(Mentions(GetError([&] { young.SetParent(other.Create()); }), "another scene"));
    EXPECT_TRUE(Mentions(GetError([&] { young.SetLayer(64); }), "no layer 64"));
    EXPECT_EQ(young.GetPosition(), Vector2D(1, 2));
}

TEST(GameObject, ListsItsChildrenInOrder) {
    Scene scene;
    const GameObject parent = scene.Create({}, 3), a = parent.CreateChild(), b = parent.CreateChild(),
                     c = parent.CreateChild();
    b.Destroy();
    a.SetParent(parent);
    EXPECT_EQ(parent.GetChildren(), (std::vector{c, a}));
    EXPECT_EQ(a.GetParent(), parent);
    EXPECT_EQ(a.GetLayer(), 3);
}

TEST(Script, RunsInPhasesWhileItsObjectIsActive) {
    std::string log;
    Scene scene;
    const GameObject first = scene.Create(), second = scene.Create();
    const Diary& diary = first.Add<Diary>(log, 'a');
    second.CreateChild().Add<Diary>(log, 'b');
    scene.Update({}, 1);
    EXPECT_EQ(std::exchange(log, ""), "SaSbUaUbLaLb");
    second.SetActive(false);
    scene.Update({}, 1);
    EXPECT_EQ(std::exchange(log, ""), "UaLa");
    second.SetActive(true);
    first.Remove(diary);
    EXPECT_EQ(first.Find<Diary>(), nullptr);
    scene.Update({}, -5);
    EXPECT_EQ(log, "UbLb~a");
    EXPECT_EQ(scene.GetSeconds(), 2);
}

TEST(Script, MayCreateDestroyAndReparentDuringAnUpdate) {
    std::string log;
    Scene scene;
    const GameObject actor = scene.Create(), victim = scene.Create(), orphan = victim.CreateChild();
    actor.OnUpdate([&](GameObject self, const Input&, double) {
        orphan.SetParent({});
        victim.Destroy();
        self.Destroy();
        for (int i = 0; i < 3000; ++i) scene.Create().OnUpdate([](GameObject, const Input&, double) {});
        scene.Create().Add<Diary>(log, 'n');
    });
    victim.Add<Diary>(log, 'v');
    orphan.Add<Diary>(log, 'o');
    scene.Update({}, 1);
    EXPECT_EQ(std::exchange(log, ""), "SvSoUoLo~v");
    scene.Update({}, 1);
    EXPECT_EQ(log, "SnUoUnLoLn");
    EXPECT_EQ(scene.GetObjectCount(), 3002);
}

TEST(Script, OneThatThrowsLeavesTheSceneUsable) {
    Scene scene;
    const GameObject object = scene.Create();
    object.OnUpdate([&](GameObject, const Input& input, double) { scene.Update(input, 1); });
    EXPECT_TRUE(Mentions(GetError([&] { scene.Update({}, 1); }), "while the scene is updating"));
    object.Destroy();
    EXPECT_EQ(GetError([&] { scene.Update({}, 1); }), "");
}

TEST(Component, ItsDestructorMayUseTheScene) {
    std::string log;
    {
        Scene scene;
        GameObject last = scene.Create();
        last.Add<Diary>(log, 'a');
        for (int i = 0; i < 100; ++i) last = scene.Create().Add<Keeper>(last).GetOwner();
        last.Destroy();
        scene.Update({}, 0);
        EXPECT_EQ(scene.GetObjectCount(), 0);
        scene.Create().Add<Keeper>(scene.Create().Add<Diary>(log, 'b').GetOwner());
    }
    EXPECT_EQ(log, "SaUaLa~a~b");
}

}  // namespace rostrum::test
