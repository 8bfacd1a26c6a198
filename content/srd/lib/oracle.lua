-- Questions to a higher power, to be answered yes or no.
local survey = osr.import("survey")
local oracle = {}

---@type table<string, fun(item: Item): any>
local of_items = {
  cursed = function(item) return game:get("item", item.id).cursed end,
  magical = function(item) return item:is("magic") end,
  poisonous = function(item) return item:is("poisonous") end,
}

---@type table<string, fun(cell: Cell): any>
local of_cells = {
  trapped = function(cell) return #cell.traps > 0 end,
  guarded = function(cell) return #cell.monsters + #cell.waiting > 0 end,
  rich = function(cell)
    cell:stock()
    return #cell.treasure > 0
  end,
}

---@param use Use
---@return Cell?
local function area_meant(use)
  if use.args.where == "here" then return game.cell end
  return survey.next_area(use.args.where)
end

oracle.in_words = { question = { description = "Any question with a yes or a no." } }

---The actions of an effect that answers questions.
---@param answer fun(effect: Self, question: string, truth: fun(remark: string?): boolean) It calls `truth` if it needs to. The remark is for the referee.
---@return table
function oracle.actions(answer)
  local calm = { "town", "exploring", "encounter" }
  return {
    item = {
      name = "Ask of an item", during = calm,
      args = { item = "item", whether = { choices = { "cursed", "magical", "poisonous" } } },
      run = function(effect, use)
        local item, whether = use.args.item, use.args.whether
        answer(effect, "Is the " .. item.name .. " " .. whether .. "?", function() return of_items[whether](item) or false end)
      end,
    },
    area = {
      name = "Ask of an area", during = { "exploring", "encounter" },
      args = { where = { choices = { "here", unpack(survey.directions) } }, whether = { choices = { "trapped", "guarded", "rich" } } },
      run = function(effect, use)
        local where, whether, first = use.args.where, use.args.whether, area_meant(use)
        local area = where == "here" and "this place" or "the next area to the " .. where
        answer(effect, "Is " .. area .. " " .. whether .. "?", function()
          for _, cell in ipairs(first and survey.area(first) or {}) do
            if of_cells[whether](cell) then return true end
          end
          return false
        end)
      end,
    },
    freeform = {
      name = "Ask in words", during = calm, referee = true, args = oracle.in_words,
      run = function(effect, use) oracle.ask(effect, use.args.question, answer) end,
    },
  }
end

---Puts a question in free text to the referee.
---@param effect Self
---@param question string
---@param answer fun(effect: Self, question: string, truth: fun(remark: string?): boolean)
function oracle.ask(effect, question, answer)
  question = string.sub(question, 1, 500)
  answer(effect, question, function(remark)
    return game:ask(string.format("%s asks: %s%s", effect.subject.name, question, remark and " " .. remark or ""), { default = false })
  end)
end

---Tells an answer, and ends the effect with the last of its `state.questions`.
---@param effect Self
---@param question string
---@param reply string
function oracle.tell(effect, question, reply)
  effect.state.questions = effect.state.questions - 1
  game:reveal { kind = "answer", count = effect.state.questions, text = question .. " " .. reply }
  if effect.state.questions == 0 then effect:release() end
end

---An `allow` for a spell that notes the round of each casting in its caster's `state.last`.
---@param cast Request
function oracle.once_a_week(_, cast)
  local last = cast.source.state.last
  if last >= 0 and game.round - last < 7 * 8640 then cast:refuse("That can be done only once a week.") end
end

return oracle
