// The elements follow the nearest `lang`.
document.querySelector('select').addEventListener('change', ({ target }) => {
  document.querySelector('main').lang = target.value
})
