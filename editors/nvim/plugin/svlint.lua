---@type table<string, fun()>
local subcommands = {
  workspace = function()
    require('svlint.workspace').check()
  end,
  ['open-files'] = function()
    require('svlint.workspace').stop()
  end,
  status = function()
    vim.notify(require('svlint.status').explain(0))
  end,
}

---@return string[]
local function names()
  return vim.fn.sort(vim.tbl_keys(subcommands))
end

vim.api.nvim_create_user_command('Svlint', function(command)
  local run = subcommands[command.args]
  if not run then
    return vim.notify(':Svlint ' .. table.concat(names(), ' | '), vim.log.levels.ERROR)
  end
  run()
end, {
  nargs = 1,
  desc = 'Check the whole workspace or only the open files, or tell whether this buffer is checked',
  complete = function(start)
    return vim.tbl_filter(function(name)
      return vim.startswith(name, start)
    end, names())
  end,
})

-- Later, when all of the user's configuration has run.
vim.schedule(function()
  if vim.g.svlint_check_workspace then
    require('svlint.workspace').start_if_kept_on()
  end
end)
