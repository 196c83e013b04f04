-- Drives real Neovim against the svlint on PATH:
--   nvim --clean --headless -n -c 'luafile editors/nvim/test/editor.lua'
local plugin = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h')

--- Waits until `actual()` gives what is wanted.
---@param what string
---@param want any
---@param actual fun(): any
local function expect(what, want, actual)
  local function holds()
    return vim.deep_equal(actual(), want)
  end
  if not vim.wait(20000, holds, 5) then
    error(('%s: got %s, want %s'):format(what, vim.inspect(actual()), vim.inspect(want)), 2)
  end
  io.write('ok: ', what, '\n')
end

---@return string[]
local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

--- The current buffer's findings, each as the text up to it and then the underlined text.
---@return string[]
local function underlined()
  return vim.tbl_map(function(d)
    local line = lines()[d.lnum + 1] or ''
    return ('%s[%s]'):format(line:sub(1, d.col), line:sub(d.col + 1, d.end_col))
  end, vim.diagnostic.get(0))
end

---@param keys string
local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mtx', false)
end

--- Applies the first action on the first finding whose title has the given text.
---@param title string
local function act(title)
  local finding = vim.diagnostic.get(0)[1]
  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  local chosen = false
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      local first = not chosen and action.title:find(title, 1, true) ~= nil
      chosen = chosen or first
      return first
    end,
  })
end

---@param pattern string
---@return fun(): boolean
local function some_window_shows(pattern)
  return function()
    return vim.iter(vim.api.nvim_list_wins()):any(function(window)
      local text = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true)
      return table.concat(text, '\n'):find(pattern) ~= nil
    end)
  end
end

local function editing()
  vim.fn.writefile({ 'Hej 😀! Vi har en hus.' }, 'första sidan.md', 'b')
  vim.cmd.edit(vim.fn.fnameescape('första sidan.md'))
  expect('the finding after an emoji', { 'Hej 😀! Vi har [en]' }, underlined)

  act('en → ett')
  expect('the fix is made', { 'Hej 😀! Vi har ett hus.' }, lines)
  expect('the finding goes', {}, underlined)

  press('o<CR>Hon köpte ett stol.<Esc>')
  expect('a typed error', { 'Hon köpte [ett]' }, underlined)
  press('dd')
  expect('deleting a last line that has no line end', {}, underlined)
  press('oHon köpte ett stol.<Esc>')
  expect('the server is still in step', { 'Hon köpte [ett]' }, underlined)

  press('$bK')
  expect('hover on a noun', true, some_window_shows('stolarna'))
  vim.cmd.fclose()

  act('Ignore')
  expect('ignoring the line', {}, underlined)
  expect('the comment', '<!-- svlint-ignore-next-line en-ett -->', function()
    return lines()[3]
  end)
end

local function configuration()
  vim.fn.writefile({ 'Vi har en hus.' }, 'text.txt')
  vim.cmd.edit('text.txt')
  expect('plain text', { 'Vi har [en]' }, underlined)
  act('Turn off')
  expect('turning the rule off', {}, underlined)
  vim.fn.writefile({}, 'svlint.toml')
  expect('a change to svlint.toml from outside', { 'Vi har [en]' }, underlined)
end

local function other_buffers()
  vim.fn.writefile({ 'Lägg till ett fil', '', '# Vi har en hus.' }, '.git/COMMIT_EDITMSG')
  vim.cmd.edit('.git/COMMIT_EDITMSG')
  expect('a commit message', { 'Lägg till [ett]' }, underlined)

  vim.cmd.enew()
  vim.bo.filetype = 'markdown'
  press('iVi har en hus.<Esc>')
  local nameless = vim.api.nvim_get_current_buf()
  vim.cmd.edit('aldrig-sparad.md')
  press('iHon köpte ett stol.<Esc>')
  expect('a file that was never saved', { 'Hon köpte [ett]' }, underlined)
  expect('a buffer with no name is left alone', {}, function()
    return vim.lsp.get_clients({ bufnr = nameless })
  end)
  vim.cmd.buffer(nameless)
  vim.cmd('silent write namngiven.md')
  expect('until it gets one', { 'Vi har [en]' }, underlined)
end

---@return integer
local function clients()
  return #vim.lsp.get_clients({ bufnr = 0 })
end

local function which_files()
  vim.fn.writefile({ '[[overrides]]', 'paths = ["*.brev"]', 'format = "text"' }, 'svlint.toml')
  local skipped = {}
  for _, name in ipairs({ 'kod.kt', 'data.csv', 'skript.sh', 'data.json' }) do
    vim.fn.writefile({ 'Vi har en hus.' }, name)
    vim.cmd.edit(name)
    table.insert(skipped, vim.api.nvim_get_current_buf())
  end
  for name, text in pairs({
    ['sida.mdx'] = { 'Vi har en hus.' },
    ['bok.asc'] = { 'Vi har en hus.' },
    ['hej.brev'] = { 'Vi har en hus.' },
    ['text.typ'] = { 'Vi har en hus.' },
    ['texter.yml'] = { 'sv:', '  a: [', 'Vi har en hus.', '  ]' },
    ['mall.html'] = { '{% block content %}', 'Vi har en hus.', '{% endblock %}' },
  }) do
    vim.fn.writefile(text, name)
    vim.cmd.edit(name)
    expect(name, { 'Vi har [en]' }, underlined)
  end
  for _, buffer in ipairs(skipped) do
    vim.cmd.buffer(buffer)
    expect(vim.fn.bufname() .. ' is left alone', 0, clients)
  end
end

local function fix_on_save()
  local fix_all = require('svlint').fix_all
  vim.fn.writefile({ 'Första\rraden.', '', 'Nu.\rVi har en hus.', 'Sista raden.' }, 'cr.md')
  vim.cmd.edit('cr.md')
  expect('a finding after a lone CR', { 'Nu.\rVi har [en]' }, underlined)
  fix_all()
  expect('its fix', { 'Första\rraden.', '', 'Nu.\rVi har ett hus.', 'Sista raden.' }, lines)
  vim.cmd('set fileformat=mac')
  expect('lines that end in CR are let go', 0, clients)

  vim.fn.writefile({ 'Hon köpte ett stol.' }, 'halv.md')
  vim.cmd.edit('halv.md')
  expect('a finished sentence', { 'Hon köpte [ett]' }, underlined)
  press('oVi har en program<Esc>')
  fix_all()
  fix_all()
  expect('saving in mid-word', { 'Hon köpte en stol.', 'Vi har en program' }, lines)
  press('A.<Esc>')
  fix_all()
  expect('saving after it', { 'Hon köpte en stol.', 'Vi har ett program.' }, lines)
end

local function health()
  vim.cmd.checkhealth('svlint')
  expect('health is good', true, some_window_shows('OK svlint .* at `.*OK svlint is enabled'))
  vim.lsp.config('svlint', { cmd = { 'true' } })
  vim.cmd.checkhealth('svlint')
  expect('health knows another program', true, some_window_shows('ERROR .* is not svlint'))
end

local function run()
  local project = vim.fn.tempname() .. ' på svenska'
  vim.fn.mkdir(project .. '/.git', 'p')
  vim.cmd.cd(vim.fn.fnameescape(project))
  vim.o.showmode = false
  vim.g.svlint_locale = 'en'
  vim.opt.runtimepath:append(plugin)
  vim.lsp.enable('svlint')

  editing()
  configuration()
  other_buffers()
  which_files()
  fix_on_save()
  health()
end

vim.schedule(function()
  local passed, failure = xpcall(run, debug.traceback)
  if not passed then
    io.stderr:write(tostring(failure), '\n')
  end
  vim.cmd(passed and 'qall!' or 'cquit')
end)
