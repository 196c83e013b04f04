-- There is no list of filetypes: the server tells which files it reads.
---@type vim.lsp.Config
return {
  cmd = { 'svlint', 'lsp' },
  root_dir = require('svlint.buffers').root_dir,
  -- Neovim does not tell servers its language.
  before_init = function(params)
    params.locale = vim.g.svlint_locale or vim.v.lang
  end,
}
