#pragma once

#include <rostrum/camera/Camera2D.h>

#include <optional>
#include <vector>

namespace rostrum {

/// Limits that change with the room that a target is in, and glide from one room to the next.
class CameraRooms {
public:
    /// In the world. Where several hold the target, the smallest counts. Where none does, the last one stays.
    std::vector<Rect> Boxes;
    double GlideSeconds = 0.6;

    /// `camera` is as it was last shown, within the limits: a glide starts from what it sees.
    void Update(const Camera2D& camera, const Viewport& viewport, Vector2D target, double deltaSeconds);
    /// Makes the next Update cut to the target's room. Call it after a teleport.
    void SkipGlide() { m_room.reset(); }

    /// What to keep the camera inside. Empty, which is no limit, until the target has been in a room.
    [[nodiscard]] Rect GetLimits() const;
    /// The room's place in Boxes.
    [[nodiscard]] std::optional<std::size_t> GetRoom() const { return m_room < Boxes.size() ? m_room : std::nullopt; }
    [[nodiscard]] bool IsGliding() const { return GetRoom() && m_elapsed < GlideSeconds; }

private:
    [[nodiscard]] std::optional<std::size_t> FindRoom(Vector2D target) const;

    std::optional<std::size_t> m_room;
    Rect m_from;        ///< What was in view when the glide began.
    Vector2D m_target;  ///< Where it last was in the room.
    double m_elapsed = MM::Infinity;
};

}  // namespace rostrum
