---@type vim.lsp.Config
return {
  cmd = { 'svlint', 'lsp' },
  filetypes = {
    'asciidoc',
    'gitcommit',
    'html',
    'markdown',
    'markdown.mdx',
    'mdx',
    'plaintex',
    'po',
    'quarto',
    'rmd',
    'rst',
    'tex',
    'text',
    'xhtml',
  },
  root_dir = function(buffer, attach)
    -- Neovim gives all buffers without a name the same URI, and cannot show findings in them.
    if vim.api.nvim_buf_get_name(buffer) ~= '' then
      attach(vim.fs.root(buffer, { 'svlint.toml', '.git' }))
    end
  end,
  -- Neovim does not tell servers its language.
  before_init = function(params)
    params.locale = vim.g.svlint_locale or vim.v.lang
  end,
}
