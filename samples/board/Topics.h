// What is on the board at the start: a hundred topics, each a mind map of a hundred notes.
#pragma once

#include "Note.h"

namespace board {

struct Topic {
    Vector2D Centre;
    Label Name;
};

/// Fills the scene, the same way on every run. The first topic lies on the origin, and explains the board.
std::vector<Topic> AddTopics(Scene& scene, const Fonts& fonts);

/// Draws their names in screen space, where the camera is too far away for the notes to be read.
void DrawTopicNames(Canvas& canvas, std::span<const Topic> topics, const Camera2D& camera);

}  // namespace board
