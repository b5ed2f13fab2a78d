#include <rostrum/camera/CameraRooms.h>
#include <rostrum/camera/Easing.h>

#include "camera/TimeStep.h"

namespace rostrum {

void CameraRooms::Update(const Camera2D& camera, const Viewport& viewport, Vector2D target, double deltaSeconds) {
    if (const std::optional<std::size_t> room = FindRoom(target); room != GetRoom()) {
        m_from = camera.GetVisibleBounds(viewport);
        m_elapsed = GetRoom() ? 0 : MM::Infinity;
        m_room = room;
    }
    if (GetRoom() && Boxes[*m_room].Contains(target)) m_target = target;
    m_elapsed += ToUsableStep(deltaSeconds);
}

// The limits start as tight as the view and open out into the room, so they carry the camera along with no jump.
Rect CameraRooms::GetLimits() const {
    if (!GetRoom()) return Rect::Empty();
    const Rect& room = Boxes[*m_room];
    if (!IsGliding()) return room;
    // The far side of a long room would run off at once, and leave a rigid follower free to leap.
    const Rect around = Rect::FromCentre(m_target, 2 * m_from.GetSize());
    return Blend(m_from, room.Intersection(around), Ease(Easing::InOut, m_elapsed / GlideSeconds));
}

std::optional<std::size_t> CameraRooms::FindRoom(Vector2D target) const {
    const auto getArea = [&](std::size_t room) { return Boxes[room].GetSize().X * Boxes[room].GetSize().Y; };
    std::optional<std::size_t> best = GetRoom();
    for (std::size_t room = 0; room < Boxes.size(); ++room) {
        if (!Boxes[room].Contains(target)) continue;
        if (!best || !Boxes[*best].Contains(target) || getArea(room) < getArea(*best)) best = room;
    }
    return best;
}

}  // namespace rostrum
