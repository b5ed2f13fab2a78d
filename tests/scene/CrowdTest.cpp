// Scenes so large that quadratic cost would take minutes.
#include <rostrum/scene/Collider.h>

#include "Stage.h"

namespace rostrum::test {

using Crowd = Stage;

TEST_F(Crowd, ComponentsOfOneObjectComeAndGoInAnyOrder) {
    const GameObject object = World.Create();
    std::vector<const Component*> added(300'000);
    for (const Component*& component : added) component = &object.Add<Collider>(1);
    for (std::size_t i = added.size() - 1; i > 0; --i)
        if (i % 100'000 != 7) object.Remove(*added[i]);
    object.Remove(*added[0]);
    const Component* last = &object.Add<Collider>(1);

    std::vector<const Component*> left;
    for (const Component& component : object.GetComponents()) left.push_back(&component);
    EXPECT_EQ(left, (std::vector{added[7], added[100'007], added[200'007], last}));
}

TEST_F(Crowd, CollidersAsLongAsTheWorldMeetOnlyTheirNeighbours) {
    constexpr int Count = 60'000;
    for (int i = 0; i < Count; ++i) {
        World.Create({0, 10 * i}).Add<Collider>(Rect{{-1e6, 0}, {1e6, 2}});
        World.Create({10 * i, 0}).Add<Collider>(Rect{{0, -1e6}, {2, 1e6}});
    }
    Collider& probe = World.Create().Add<Collider>(1);
    for (int i = 0; i < Count; ++i) {
        probe.GetOwner().SetPosition({10 * i + (i % 2 == 0 ? 1 : 5), 10 * (Count - 1 - i) + 1});
        ASSERT_EQ(probe.FindContacts().size(), i % 2 == 0 ? 2 : 1);
    }
}

TEST_F(Crowd, OneObjectMayCarryAllTheWalls) {
    constexpr int Count = 40'000;
    const GameObject level = World.Create({7e8, 5});
    level.SetRotation(90);
    level.SetScale(2);
    for (int i = 0; i < Count; ++i) level.Add<Collider>(Rect::FromCentre({10 * i, 0}, {2, 2}));
    Collider& probe = World.Create().Add<Collider>(1);
    for (int i = 0; i < Count; ++i) {
        probe.GetOwner().SetPosition({7e8 + 2.5, 5 + 20 * i});
        const std::span<const Contact> contacts = probe.FindContacts();
        ASSERT_EQ(contacts.size(), 1);
        ASSERT_TRUE(IsNear(contacts[0].Push, {0.5, 0}));
    }
    const Collider& extra = level.Add<Collider>(1e6);
    EXPECT_EQ(probe.FindContacts().size(), 2);
    level.Remove(extra);
    EXPECT_EQ(probe.FindContacts().size(), 1);
}

}  // namespace rostrum::test
