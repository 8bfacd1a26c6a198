local retainers = osr.import("retainers")

---@param loyalty Self
---@param who Creature
local function in_peril(loyalty, who)
  if who.hp <= who.max_hp * loyalty.params.peril_hp then return true end
  if who.employer and not who.employer.alive then return true end
  return #game.party <= retainers.terms(who).comrades * loyalty.params.peril_party
end

---@param who Creature
local function could_run(who)
  if not who.able or who.away or who.holder or not who:can("moving") then return false end
  return #retainers.present() < #game.party -- with no player's character left, one of them is to be taken over
end

return osr.ability {
  description = "For the effect `retainer`: a secret score that treatment changes, checked in peril and after each adventure.",
  params = { peril_hp = 0.25, peril_party = 0.5 },
  on = {
    start = function(loyalty)
      local who = loyalty.subject
      if not who.hired then error("only a hired member can be a retainer, and " .. who.name .. " is not one") end
      if who.employer then retainers.terms(who).loyalty = who.employer:charisma("loyalty") end
    end,
    battle_start = function(loyalty)
      local terms = retainers.terms(loyalty.subject)
      terms.fought, terms.tested, terms.comrades = true, false, #game.party
    end,
    round_end = function(loyalty)
      local who = loyalty.subject
      if retainers.terms(who).tested or not in_peril(loyalty, who) or not could_run(who) then return end
      retainers.terms(who).tested = true
      retainers.face_peril(who)
    end,
    damage_taken = function(loyalty, hit)
      local who, attacker = loyalty.subject, hit.source
      if not attacker or attacker.hired or attacker.side ~= "party" or not attacker:is("character") then return end
      retainers.terms(who).aggrieved = true
      retainers.sway(who, -1, "being hurt by " .. attacker.name)
    end,
    healing_applied = function(loyalty, healing)
      local who = loyalty.subject
      local terms, had = retainers.terms(who), who.hp - healing.amount
      if terms.rescued or game.mode ~= "battle" or healing.amount == 0 or had > who.max_hp * loyalty.params.peril_hp then return end
      terms.rescued = true
      retainers.sway(who, 1, "being saved")
    end,
    homecoming = function(loyalty, trip)
      local who = loyalty.subject
      local terms = retainers.terms(who)
      if not who.alive or who.away or not terms.fought and trip.treasure == 0 then return end
      terms.fought, terms.rescued, terms.rewarded = false, false, false
      if trip.treasure == 0 then retainers.sway(who, -1, "poor takings") end
      if retainers.stays_loyal(who) then return end
      game:tell(who.name .. " has had enough of this life, and gives notice.")
      retainers.part_with(who)
    end,
  },
  show = {
    sheet = function(loyalty, panel) panel:add_secret("Loyalty", retainers.terms(loyalty.subject).loyalty) end,
  },
}
