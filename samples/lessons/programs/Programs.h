// Each lesson's program, named after its exercise. It runs until the window closes. `yours` is the learner's function.
#pragma once

#include "answers/Answers.h"
#include "kit/Lesson.h"

namespace rostrum::lessons::programs {

void PixelToWorld(Window& window, Yours<decltype(learner::PixelToWorld)> yours);
void StepTowards(Window& window, Yours<decltype(learner::StepTowards)> yours);
void AheadAndLeft(Window& window, Yours<decltype(learner::AheadAndLeft)> yours);
void Rotate(Window& window, Yours<decltype(learner::Rotate)> yours);
void Apply(Window& window, Yours<decltype(learner::Apply)> yours);
void PlaceChild(Window& window, Yours<decltype(learner::PlaceChild)> yours);
void ViewMatrix(Window& window, Yours<decltype(learner::ViewMatrix)> yours);
void ScreenToWorld(Window& window, Yours<decltype(learner::ScreenToWorld)> yours);
void Barycentric(Window& window, Yours<decltype(learner::Barycentric)> yours);
void SampleOver(Window& window, Yours<decltype(learner::SampleOver)> yours);
void Follow(Window& window, Yours<decltype(learner::Follow)> yours);
void Project(Window& window, Yours<decltype(learner::Project)> yours);
void AreaToTheRight(Window& window, Yours<decltype(learner::AreaToTheRight)> yours);
void PlanRow(Window& window, Yours<decltype(learner::PlanRow)> yours);

/// In the lessons' order.
inline constexpr auto All =
    std::make_tuple(PixelToWorld, StepTowards, AheadAndLeft, Rotate, Apply, PlaceChild, ViewMatrix, ScreenToWorld,
                    Barycentric, SampleOver, Follow, Project, AreaToTheRight, PlanRow);

}  // namespace rostrum::lessons::programs
