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

--- Closes all buffers and servers, and goes to a new repository.
local function enter_project()
  vim.cmd('silent %bwipeout!')
  for _, client in ipairs(vim.lsp.get_clients()) do
    client:stop()
  end
  assert(vim.wait(20000, function()
    return #vim.lsp.get_clients() == 0
  end))
  local project = vim.fn.tempname() .. ' på svenska'
  vim.fn.mkdir(project .. '/.git', 'p')
  vim.cmd.cd(vim.fn.fnameescape(project))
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

  vim.cmd.edit('aldrig-sparad.md')
  press('iHon köpte ett stol.<Esc>')
  expect('a file that was never saved', { 'Hon köpte [ett]' }, underlined)
end

local function unnamed_buffers()
  vim.cmd.enew()
  vim.bo.filetype = 'markdown'
  press('iHej 😀! Vi har en hus.<Esc>')
  local first = vim.api.nvim_get_current_buf()
  expect('a buffer with no name', { 'Hej 😀! Vi har [en]' }, underlined)

  vim.cmd.enew()
  vim.bo.filetype = 'text'
  press('iHon köpte ett stol.<Esc>')
  expect('another one', { 'Hon köpte [ett]' }, underlined)
  act('ett → en')
  expect('a fix in it', { 'Hon köpte en stol.' }, lines)
  vim.cmd('bwipeout!')

  vim.cmd.buffer(first)
  expect('the first is as it was', { 'Hej 😀! Vi har [en]' }, underlined)
  vim.cmd('silent write namngiven.md')
  expect('with a name it joins the other files', { 'svlint' }, function()
    return vim.tbl_map(function(client)
      return client.name
    end, vim.lsp.get_clients())
  end)
  expect('and has its finding once', { 'Hej 😀! Vi har [en]' }, underlined)
end

local function typing()
  local publications, notified = 0, {}
  vim.api.nvim_create_autocmd('DiagnosticChanged', {
    callback = function()
      publications = publications + 1
    end,
  })
  vim.fn.writefile({ 'Hon köpte ett stol.', '', '' }, 'skriver.md')
  vim.cmd.edit('skriver.md')
  expect('a finished sentence', { 'Hon köpte [ett]' }, underlined)
  for _, key in ipairs(vim.fn.split('Vi har en program', [[\zs]])) do
    local before = publications
    vim.api.nvim_buf_set_text(0, -1, -1, -1, -1, { key })
    assert(vim.wait(20000, function()
      return publications > before
    end))
    assert(#underlined() == 1, 'a finding flashed at ' .. lines()[3])
  end
  vim.api.nvim_create_autocmd('LspNotify', {
    callback = function(event)
      table.insert(notified, event.data.method)
    end,
  })
  press('a<Esc>')
  expect('leaving Insert mode', true, function()
    return vim.list_contains(notified, 'svlint/didMoveOn')
  end)
  expect('shows what waited', { 'Hon köpte [ett]', 'Vi har [en]' }, underlined)
end

local function menu()
  vim.fn.writefile({ 'Vi har en hus. Jag tror att dem kommer sen.' }, 'meny.md')
  vim.cmd.edit('meny.md')
  expect('two findings on a line', 2, function()
    return #underlined()
  end)
  local offered
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items)
    offered = vim.tbl_map(function(item)
      return item.action.title
    end, items)
  end
  press('0fd')
  vim.lsp.buf.code_action()
  expect('the actions of the one under the cursor', {
    'dem → de',
    "Apply all of svlint's safe fixes",
    'Ignore de-dem on this line',
    'Turn off de-dem in svlint.toml',
  }, function()
    return offered
  end)
  press('K')
  expect('hover on it', true, some_window_shows('“dem”.*Fix: dem → de'))
  vim.cmd.fclose()
  act('safe fixes')
  expect('all safe fixes', true, function()
    return vim.startswith(lines()[1], 'Vi har ett hus.')
  end)
end

---@return string
local function status_line()
  return vim.api.nvim_eval_statusline("%{v:lua.require'svlint'.status()}", {}).str
end

local function status()
  vim.fn.writefile({ 'Vi har en hus.' }, 'läge.md')
  vim.cmd.edit('läge.md')
  expect('a checked file', { 'Vi har [en]' }, underlined)
  expect('has nothing in the status line', '', status_line)
  vim.fn.writefile({ 'exclude = ["läge.md"]' }, 'svlint.toml')
  expect('an excluded one', 'svlint: excluded', status_line)
  vim.fn.writefile({ '', '[rules' }, 'svlint.toml')
  expect('a broken configuration', 'svlint: error in svlint.toml', status_line)
  expect('its reason', true, function()
    return vim.fn.execute('Svlint status'):find('svlint.toml:2: not valid TOML', 1, true) ~= nil
  end)
  vim.fn.writefile({}, 'svlint.toml')
  expect('and when it is fixed', '', status_line)
end

--- The quickfix list's entries, each as a file and a line.
---@return string[]
local function listed()
  return vim.fn.sort(vim.tbl_map(function(entry)
    return ('%s:%d'):format(vim.fn.fnamemodify(vim.fn.bufname(entry.bufnr), ':.'), entry.lnum)
  end, vim.fn.getqflist()))
end

local function workspace()
  enter_project()
  vim.fn.mkdir('del')
  vim.fn.writefile({}, 'del/svlint.toml')
  vim.fn.writefile({ 'Vi har en hus.' }, 'a.md')
  vim.fn.writefile({ '', 'Vi har en hus.' }, 'del/b.md')
  vim.cmd('Svlint workspace')
  expect('files that are not open', { 'a.md:1', 'del/b.md:2' }, listed)
  vim.cmd.cclose()
  vim.fn.delete('a.md')
  vim.fn.writefile({ 'Vi har en hus.' }, 'c.md')
  expect('one deleted and one created', { 'c.md:1', 'del/b.md:2' }, listed)
  vim.cmd.edit('del/b.md')
  press('Go<CR>Hon köpte ett stol.<Esc>')
  expect('an open one, as it is edited', { 'c.md:1', 'del/b.md:2', 'del/b.md:4' }, listed)
  vim.cmd('bdelete!')
  expect('and as it is on disk when it is closed', { 'c.md:1', 'del/b.md:2' }, listed)
  vim.cmd('Svlint open-files')
  expect('open files only', {}, listed)

  enter_project()
  vim.fn.writefile({ 'Vi har en hus.' }, 'a.md')
  vim.g.svlint_check_workspace = true
  vim.cmd.runtime('plugin/svlint.lua')
  expect('the setting', 1, function()
    return #vim.diagnostic.get()
  end)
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
  enter_project()
  vim.o.showmode = false
  vim.g.svlint_locale = 'en'
  vim.opt.runtimepath:append(plugin)
  vim.cmd.runtime('plugin/svlint.lua')
  vim.lsp.enable('svlint')

  editing()
  configuration()
  other_buffers()
  unnamed_buffers()
  typing()
  menu()
  status()
  which_files()
  fix_on_save()
  workspace()
  health()
end

vim.schedule(function()
  local passed, failure = xpcall(run, debug.traceback)
  if not passed then
    io.stderr:write(tostring(failure), '\n')
  end
  vim.cmd(passed and 'qall!' or 'cquit')
end)
