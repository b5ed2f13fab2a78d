// Each lesson's program, named after its exercise. It runs until the window closes. `yours` is the learner's function.
#pragma once

#include "answers/Answers.h"
#include "kit/Lesson.h"

namespace rostrum::lessons::programs {

void PixelToWorld(Window& window, decltype(learner::PixelToWorld)* yours);
void StepTowards(Window& window, decltype(learner::StepTowards)* yours);
void AheadAndLeft(Window& window, decltype(learner::AheadAndLeft)* yours);
void Rotate(Window& window, decltype(learner::Rotate)* yours);
void Apply(Window& window, decltype(learner::Apply)* yours);
void PlaceChild(Window& window, decltype(learner::PlaceChild)* yours);
void ViewMatrix(Window& window, decltype(learner::ViewMatrix)* yours);
void ScreenToWorld(Window& window, decltype(learner::ScreenToWorld)* yours);
void Barycentric(Window& window, decltype(learner::Barycentric)* yours);
void SampleOver(Window& window, decltype(learner::SampleOver)* yours);
void Follow(Window& window, decltype(learner::Follow)* yours);
void Project(Window& window, decltype(learner::Project)* yours);

}  // namespace rostrum::lessons::programs
