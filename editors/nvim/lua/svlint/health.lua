-- :checkhealth svlint
local M = {}

---@param command string[]
---@return string output empty if the command failed
local function output_of(command)
  local started, process = pcall(vim.system, command, { text = true, timeout = 10000 })
  return started and vim.trim(process:wait().stdout or '') or ''
end

---@param program string
local function check_program(program)
  local path = vim.fn.exepath(program)
  if path == '' then
    vim.health.error(
      ('`%s` is not an executable program'):format(program),
      'Put svlint on PATH: run `go install ./cmd/svlint` in its repository.'
    )
  elseif not vim.startswith(output_of({ path, 'gender', 'hus' }), 'hus\tett') then
    vim.health.error(
      ('`%s` is not svlint, the Swedish proofreader'):format(path),
      'A SystemVerilog linter has the same name. Name the right program: '
        .. "`vim.lsp.config('svlint', { cmd = { '/path/to/svlint', 'lsp' } })`."
    )
  else
    vim.health.ok(('%s at `%s`'):format(output_of({ path, '--version' }), path))
  end
end

local function check_clients()
  if not vim.lsp.is_enabled('svlint') then
    vim.health.warn('svlint is not enabled', "Add `vim.lsp.enable('svlint')` to init.lua.")
    return
  end
  vim.health.ok('svlint is enabled')
  for _, client in ipairs(vim.lsp.get_clients({ name = 'svlint' })) do
    for buffer in vim.spairs(client.attached_buffers) do
      local name = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ':~:.')
      vim.health.info(('`%s`: %s'):format(name, require('svlint.status').explain(buffer)))
    end
  end
end

function M.check()
  vim.health.start('svlint')
  if vim.fn.has('nvim-0.11.2') == 0 then
    vim.health.error('svlint needs Neovim 0.11.2 or later')
    return
  end
  local command = vim.lsp.config.svlint.cmd
  if type(command) == 'table' then
    check_program(command[1])
  end
  check_clients()
end

return M
