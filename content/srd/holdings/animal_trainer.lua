local errand = osr.import("errand")

---The animals whose lessons have not been broken off.
---@param trainer Self
---@return table[]
local function in_training(trainer)
  local pupils = {}
  for _, pupil in ipairs(trainer.state.pupils) do
    if pupil.animal and game.day <= pupil.ready then pupils[#pupils + 1] = pupil end
  end
  return pupils
end

---@param trainer Self
---@param request Request
local function may_start(trainer, request)
  local animal, kind = request.args.animal, trainer.state.kind
  if animal.side ~= "party" or not animal.alive or not animal:is("monster") then
    request:refuse("That is not one of the party's animals.")
  elseif animal:is("schooled") then
    request:refuse(animal.name .. " has had a break from training, and can learn no more.")
  elseif kind and kind ~= animal.monster then
    request:refuse("This trainer knows only one kind of animal.")
  elseif #in_training(trainer) >= trainer.params.most then
    request:refuse("This trainer has no room for another.")
  end
end

---Has the referee say how long a trick takes.
---@return integer days
local function set_lesson(animal, trick, times)
  local lesson = animal.name .. " is to learn: " .. trick .. "."
  game:tell(lesson)
  return game:day_after(errand.term(lesson, "How long does it take?", times)) - game.day
end

---@param trainer Self
---@param use Use
local function start(trainer, use)
  local animal, trick, pupils = use.args.animal, use.args.trick, trainer.state.pupils
  local ready = game.day + set_lesson(animal, trick, trainer.params.first)
  pupils[#pupils + 1] = { animal = animal, ready = ready, lessons = { { trick = trick, day = ready } } }
  trainer.state.kind = animal.monster
  animal:attach { kind = "schooled", secret = true }
  animal:leave()
end

---@param trainer Self
---@param use Use
local function go_on(trainer, use)
  local pupils, names, by_name = in_training(trainer), {}, {}
  for i, pupil in ipairs(pupils) do
    names[i] = i .. ". " .. pupil.animal.name
    by_name[names[i]] = pupil
  end
  local pupil = pupils[1]
  if #pupils > 1 then pupil = by_name[trainer.subject:ask("Which animal?", { choices = names })] end
  pupil.ready = pupil.ready + set_lesson(pupil.animal, use.args.trick, trainer.params.later)
  pupil.lessons[#pupil.lessons + 1] = { trick = use.args.trick, day = pupil.ready }
end

---@param trainer Self
local function drill(trainer)
  for _, pupil in ipairs(trainer.state.pupils) do
    for _, lesson in ipairs(pupil.lessons) do
      if lesson.day == game.day and pupil.animal then
        pupil.animal:attach { kind = "trick", state = { trick = lesson.trick } }
        game:alert(pupil.animal.name .. " has learned: " .. lesson.trick .. ".")
      end
    end
  end
end

---Ends all lessons for good. The animals rejoin the party, at once or when it next comes there.
---@param trainer Self
local function hand_back(trainer)
  local stable = trainer.holding
  for _, pupil in ipairs(trainer.state.pupils) do
    if pupil.animal and stable.at_hand then
      game:recall(pupil.animal)
    elseif pupil.animal then
      pupil.animal:leave(stable.cell or "town")
    end
  end
  trainer.state.pupils = {}
end

return osr.holding {
  extends = "specialist", description = "Keeps and teaches animals, all of the first one's kind. After a break, one learns no more.",
  params = {
    wages = { human = 500 }, singly = true, most = 6,
    -- What the referee chooses among, for the first trick and for each later one. With no referee, the first stands.
    first = { "1 month", "6 weeks", "2 months", "3 months", "6 months" },
    later = { "2 weeks", "3 weeks", "1 month", "2 months" },
  },
  state = { kind = false, pupils = {} },
  on = { day = drill, finish = hand_back },
  actions = {
    train = { name = "Train", args = { animal = "creature", trick = "text" }, allow = may_start, run = start },
    teach = {
      name = "Add a lesson", args = { trick = "text" },
      allow = function(trainer, request)
        if #in_training(trainer) == 0 then request:refuse("No animal is in training.") end
      end,
      run = go_on,
    },
    fetch = {
      name = "Fetch the animals, which ends their schooling",
      allow = function(trainer, request)
        if #trainer.state.pupils == 0 then request:refuse("The trainer has no animals.") end
      end,
      run = hand_back,
    },
  },
}
